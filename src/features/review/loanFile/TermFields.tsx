import { t } from '@lingui/core/macro';
import { useWatch } from 'react-hook-form';
import type { LoanPurpose } from '@/domain/loanDescription';
import { REPAYMENTS } from '@/domain/projectReport/kinds';
import { AmountInput } from '@/shared/form/AmountInput';
import { DateInput } from '@/shared/form/DateInput';
import { FigureInput } from '@/shared/form/FigureInput';
import { SelectInput } from '@/shared/form/SelectInput';
import { cashCreditLabel } from '@/widgets/loanFile/describeAsked';
import { isAllCashCredit } from './stepForm';

/** What a sanction letter says. The owner's schedule and renewal come from these. */
export function TermFields({ purpose }: { purpose: LoanPurpose }) {
  const disabled = isAllCashCredit(
    ...(useWatch({ name: ['amount', 'cashCredit'] }) as [string, string]),
  );
  return (
    <>
      <AmountInput
        name="cashCredit"
        label={cashCreditLabel(purpose)}
        hint={t`The rest is a term loan`}
        optional
      />
      <FigureInput name="rate" label={t`Interest rate`} unit={t`% a year`} />
      <FigureInput
        name="months"
        label={t`Repayment term`}
        unit={t`months`}
        hint={t`With the moratorium`}
        disabled={disabled}
      />
      <FigureInput name="moratorium" label={t`Moratorium`} unit={t`months`} disabled={disabled} />
      <SelectInput
        name="repayment"
        label={t`Repaid in`}
        options={REPAYMENTS}
        blank={null}
        disabled={disabled}
      />
      <DateInput
        name="firstDue"
        label={t`First payment due`}
        hint={t`Even if it is only interest`}
        optional
        disabled={disabled}
      />
    </>
  );
}
