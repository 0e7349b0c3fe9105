import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Stack } from '@mui/material';
import { useState } from 'react';
import {
  ACTIVITIES,
  AREAS,
  CATEGORIES,
  GENDER_CODES,
  SCHOOLING,
  type Applicant,
} from '@/domain/schemes/applicant';
import { STAGES } from '@/domain/schemes/termOptions';
import { STATES } from '@/domain/states';
import { AmountInput } from '@/shared/form/AmountInput';
import { Form } from '@/shared/form/Form';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { sortedByLabel } from '@/shared/ui/pickers/option';
import { answersSchema, typedAnswers, withAnswer } from './answersForm';

interface Props {
  /** The answers to start with. */
  applicant: Applicant;
  onChange: (change: (answers: Applicant) => Applicant) => void;
  onDone: () => void;
}

export function Questions({ applicant, onChange, onDone }: Props) {
  const [initial] = useState(() => typedAnswers(applicant));
  const form = useZodForm(answersSchema, initial);

  const question = (name: keyof Applicant, label: string) => ({
    name,
    label,
    onValueChange: (typed: string) => onChange((answers) => withAnswer(answers, name, typed)),
  });
  const blank = t`Not answered`;

  function clear() {
    form.reset(typedAnswers({}), { keepDirtyValues: false });
    onChange(() => ({}));
  }

  return (
    <Form form={form} label={t`About you and your project`} onSubmit={onDone} skipLeavePrompt>
      {/* Results follow the answers with no submit, so an unclear one is reported on leaving it. */}
      <Stack spacing={2} onBlur={() => void form.trigger()}>
        <SelectInput
          {...question('state', t`Which state is the business in?`)}
          options={sortedByLabel(STATES)}
          blank={blank}
        />
        <SelectInput
          {...question('area', t`Is it in a village or a town?`)}
          options={AREAS}
          blank={blank}
        />
        <SelectInput
          {...question('stage', t`Is it new or already running?`)}
          options={STAGES}
          blank={blank}
        />
        <SelectInput
          {...question('activity', t`What kind of work is it?`)}
          options={ACTIVITIES}
          blank={blank}
        />
        <AmountInput {...question('projectCost', t`What will the project cost?`)} />
        <TextInput
          {...question('age', t`How old are you?`)}
          inputMode="numeric"
          autoComplete="off"
        />
        <SelectInput
          {...question('gender', t`What is your gender?`)}
          options={GENDER_CODES}
          blank={blank}
        />
        <SelectInput
          {...question('category', t`Which category are you in?`)}
          options={CATEGORIES}
          blank={blank}
        />
        <SelectInput
          {...question('schooling', t`How far did you study?`)}
          options={SCHOOLING}
          blank={blank}
        />
      </Stack>
      <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
        <Button type="submit" variant="contained">
          <Trans>See my schemes</Trans>
        </Button>
        <Button onClick={clear}>
          <Trans>Clear my answers</Trans>
        </Button>
      </Stack>
    </Form>
  );
}
