import { t } from '@lingui/core/macro';
import { Alert } from '@mui/material';
import { useMemo, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { daysAhead } from '@/domain/dates';
import type { StageEvent, LoanStep } from '@/domain/loanFile/events';
import { isFinished, progressOf } from '@/domain/loanFile/progress';
import { formatRupees, parseAmount } from '@/domain/money';
import { isSameName } from '@/domain/search';
import { WorkType } from '@/domain/work';
import type { LoanSummary } from '@/resources/loanFile/loanSummary';
import { useLoadedWork } from '@/resources/work/workSlice';
import { AmountInput } from '@/shared/form/AmountInput';
import { DateInput } from '@/shared/form/DateInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { FormDialog } from '@/shared/form/FormDialog';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { asks, FOLLOW_UP_DAYS, STEP_KINDS, stepSchema, usualStep } from './stepForm';
import { useRecordStep } from './useRecordStep';

/** The lenders on the files that have been loaded, so that one bank keeps one spelling. */
function useKnownLenders(): string[] {
  const items = useLoadedWork();
  return useMemo(
    () =>
      [
        ...new Set(
          items.flatMap(({ type, primaryTag }) => (type === WorkType.loan && primaryTag) || []),
        ),
      ].sort(),
    [items],
  );
}

export function StepDialog({
  word: first,
  loan,
  onClose,
}: {
  word: LoanStep;
  loan: LoanSummary;
  onClose: () => void;
}) {
  // As it was when this opened, so that trying again cannot record the step twice.
  const [opened] = useState(loan);
  const [schema] = useState(() => stepSchema(opened));
  const [initial] = useState(() => usualStep(first, opened));
  const form = useZodForm(schema, initial);
  const word = useWatch({ control: form.control, name: 'word' });
  const amount = parseAmount(useWatch({ control: form.control, name: 'amount' })) ?? 0;
  const lenders = useKnownLenders();
  const record = useRecordStep();

  function save({ event, followUp }: { event: StageEvent; followUp: string }) {
    const lender = lenders.find((known) => isSameName(known, event.lender)) ?? event.lender;
    const { stage } = progressOf([...opened.events, event]);
    // A file that is done needs no chasing, unless a date has been chosen for it.
    const isUnneeded = isFinished(stage) && followUp === daysAhead(FOLLOW_UP_DAYS);
    return record(opened.item, { ...event, lender }, isUnneeded ? '' : followUp);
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
          form.reset(usualStep(next as LoanStep, opened), {
            keepDirtyValues: true,
            keepDefaultValues: true,
          })
        }
      />
      <FieldGrid>
        {asks(word, 'lender') && (
          <TextInput name="lender" label={t`Lender`} autoComplete="off" suggestions={lenders} />
        )}
        {asks(word, 'amount') && <AmountInput name="amount" label={t`Amount`} />}
        {asks(word, 'reason') && (
          <TextInput name="reason" label={t`Reason`} hint={t`The applicant will read this`} wide />
        )}
        <DateInput name="date" label={t`Date`} />
        <DateInput name="followUp" label={t`Next follow-up`} optional />
      </FieldGrid>
      {word === 'Sanctioned' && amount > (opened.sought ?? Infinity) && (
        <Alert severity="warning">{t`This is more than the ${{ amount: formatRupees(opened.sought) }} that was sought. Check the zeros.`}</Alert>
      )}
    </FormDialog>
  );
}
