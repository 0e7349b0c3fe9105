import { t } from '@lingui/core/macro';
import { Alert } from '@mui/material';
import { useMemo, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { daysAhead } from '@/domain/dates';
import type { Step, StepWord } from '@/domain/loanFile/events';
import { isSameLender, lenderChoices, lenderLike } from '@/domain/loanFile/lenders';
import { progressOf } from '@/domain/loanFile/progress';
import { isOpen, outcomeImpliedBy, statusOf } from '@/domain/loanFile/status';
import { WorkType } from '@/domain/work';
import type { Loan } from '@/resources/loanFile/loanRequest';
import type { ReviewedFile } from '@/resources/loanFile/useReviewedFile';
import { useLoadedWork } from '@/resources/work/workSlice';
import { AmountInput } from '@/shared/form/AmountInput';
import { DateInput } from '@/shared/form/DateInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { FormDialog } from '@/shared/form/FormDialog';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { ApiError } from '@/shared/http/failure';
import { askUser } from '@/shared/ui/dialogs/ChoiceDialog';
import { SanctionNotes } from './SanctionNotes';
import {
  asks,
  FOLLOW_UP_DAYS,
  isAllCashCredit,
  STEP_KINDS,
  stepChangedTo,
  stepSchema,
  usualStep,
} from './stepForm';
import { TermFields } from './TermFields';
import { useRecordStep } from './useRecordStep';

function useLenderChoices({ progress }: Loan): string[] {
  const items = useLoadedWork();
  return useMemo(() => {
    const elsewhere = items.flatMap(
      ({ type, primaryTag }) => (type === WorkType.loan && primaryTag) || [],
    );
    return lenderChoices([
      ...progress.attempts.map(({ lender }) => lender),
      ...[...new Set(elsewhere)].sort(),
    ]);
  }, [items, progress.attempts]);
}

/** The spelling to store, so that one bank keeps one name. A name that is nearly a known one is asked about. */
async function settleLender(typed: string, choices: string[]): Promise<string> {
  const same = choices.find((choice) => isSameLender(choice, typed));
  const like = lenderLike(typed, choices);
  if (same ?? !like) return same ?? typed;
  const chosen = await askUser({
    title: t`Do you mean ${{ lender: like }}?`,
    text: t`Under two names, it would count as two lenders.`,
    choices: [
      { value: typed, label: t`No, add ${{ lender: typed }}` },
      { value: like, label: t`Yes, ${{ lender: like }}` },
    ],
  });
  if (!chosen) throw new ApiError('cancelled', t`Nothing was changed.`);
  return chosen;
}

type Props = Pick<ReviewedFile, 'item' | 'file'> & { word: StepWord; onClose: () => void };

export function StepDialog({ word: first, item, file, onClose }: Props) {
  // As it was when this opened, so that trying again cannot record the step twice.
  const [opened] = useState(file);
  const [schema] = useState(() => stepSchema(opened));
  const [initial] = useState(() => usualStep(first, opened));
  const form = useZodForm(schema, initial);
  const word = useWatch({ control: form.control, name: 'word' }) as StepWord;
  const amount = useWatch({ control: form.control, name: 'amount' });
  const lenders = useLenderChoices(opened);
  const record = useRecordStep();

  const stageAfter = (event: Step) => progressOf([...opened.steps, { event, text: '' }]).stage;
  const decides =
    opened.outcome === 'underReview' &&
    outcomeImpliedBy(stageAfter({ kind: 'step', word, date: '', lender: '-' }));

  /** A limit with no term loan stays one when its amount is changed, unless it has been divided by hand. */
  function keepAsLimit(typed: string) {
    const usual = usualStep('Sanctioned', opened);
    if (isAllCashCredit(usual.amount, usual.cashCredit) && form.getValues('cashCredit') === amount)
      form.setValue('cashCredit', typed, { shouldDirty: true });
  }

  async function save({ step, followUp }: { step: Step; followUp: string }) {
    const event = { ...step, lender: step.lender && (await settleLender(step.lender, lenders)) };
    const isUntouched = followUp === daysAhead(FOLLOW_UP_DAYS);
    // A file that is done needs no chasing, and a query is chased by its own date.
    const usual = isOpen(statusOf('approved', stageAfter(event))) ? (event.dueBy ?? followUp) : '';
    return record({ item, seen: opened.steps, event, followUp: isUntouched ? usual : followUp });
  }

  return (
    <FormDialog
      form={form}
      title={t`Record a step`}
      submitLabel={t`Record`}
      onSubmit={save}
      onClose={onClose}
    >
      <SelectInput
        name="word"
        label={t`What happened`}
        options={STEP_KINDS}
        blank={null}
        onValueChange={(next) =>
          form.reset(stepChangedTo(next as StepWord, { ...form.getValues(), word }, opened), {
            keepDirtyValues: false,
            keepDefaultValues: true,
          })
        }
      />
      <FieldGrid>
        {asks(word, 'lender') && (
          <TextInput name="lender" label={t`Lender`} autoComplete="off" suggestions={lenders} />
        )}
        {asks(word, 'amount') && (
          <AmountInput name="amount" label={t`Amount`} onValueChange={keepAsLimit} />
        )}
        {word === 'Sanctioned' && <TermFields purpose={opened.purpose} />}
        {asks(word, 'dueBy') && <DateInput name="dueBy" label={t`Answer by`} optional />}
        {asks(word, 'reason') && (
          <TextInput
            name="reason"
            label={word === 'Queried' ? t`What was asked` : t`Reason`}
            hint={t`The applicant will read this`}
            wide
          />
        )}
        <DateInput name="date" label={t`Date`} />
        <DateInput name="followUp" label={t`Next follow-up`} optional />
      </FieldGrid>
      {word === 'Sanctioned' && <SanctionNotes file={opened} />}
      {decides === 'approved' && (
        <Alert severity="info" role="note">{t`This also approves the request.`}</Alert>
      )}
      {decides === 'closed' && (
        <Alert severity="info" role="note">{t`This also closes the request.`}</Alert>
      )}
    </FormDialog>
  );
}
