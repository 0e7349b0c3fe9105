import AutoFixHighOutlined from '@mui/icons-material/AutoFixHighOutlined';
import { Button } from '@mui/material';
import { useFormContext } from 'react-hook-form';
import { formatNumber } from '@/domain/numbers';
import { suggestLoan } from '@/domain/projectReport/guidance';
import { DEFAULTS } from '@/domain/projectReport/inputs';
import { LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { AmountInput } from '@/shared/form/AmountInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { SelectInput } from '@/shared/form/SelectInput';
import type { TypedReport } from '../reportForm';
import { inputsSoFar } from '../typedReport';
import { FigureInput } from './FigureInput';

export function LoanFields() {
  const { getValues, setValue, trigger } = useFormContext<TypedReport>();

  function fillEmptyFields() {
    for (const [field, figure] of Object.entries(suggestLoan(inputsSoFar(getValues())))) {
      const name = `loan.${field as keyof TypedReport['loan']}` as const;
      if (!getValues(name).trim()) setValue(name, formatNumber(figure), { shouldDirty: true });
    }
    void trigger('loan');
  }

  return (
    <FieldGrid>
      <SelectInput name="loan.type" label="Loan type" options={LOAN_TYPES} optional />
      <Button
        size="small"
        startIcon={<AutoFixHighOutlined />}
        onClick={fillEmptyFields}
        sx={{ placeSelf: 'start', mt: { md: 3.5 } }}
      >
        Fill the rest with usual terms
      </Button>
      <AmountInput name="loan.termAmount" label="Loan amount" optional />
      <AmountInput
        name="loan.ownFundsAmount"
        label="Own funds"
        hint="If empty: 10% of the cost, or all of it with no loan"
        optional
      />
      <FigureInput
        name="loan.termInterestRate"
        label="Interest rate"
        unit="% a year"
        hint={`${DEFAULTS.ratePct}% if empty`}
      />
      <FigureInput
        name="loan.repaymentTerm"
        label="Repayment term"
        unit="months"
        hint={`Includes the moratorium. ${DEFAULTS.termMonths} if empty`}
      />
      <FigureInput
        name="loan.moratoriumPeriod"
        label="Moratorium"
        unit="months"
        hint="The first months, when you pay only interest. 6 is usual; none if empty"
      />
    </FieldGrid>
  );
}
