import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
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
      <SelectInput name="loan.type" label={t`Loan type`} options={LOAN_TYPES} optional />
      <Button
        size="small"
        startIcon={<AutoFixHighOutlined />}
        onClick={fillEmptyFields}
        sx={{ placeSelf: 'start', mt: { md: 3.5 } }}
      >
        <Trans>Fill the rest with usual terms</Trans>
      </Button>
      <AmountInput name="loan.termAmount" label={t`Loan amount`} optional />
      <AmountInput
        name="loan.ownFundsAmount"
        label={t`Own funds`}
        hint={t`If empty: 10% of the cost, or all of it with no loan`}
        optional
      />
      <FigureInput
        name="loan.termInterestRate"
        label={t`Interest rate`}
        unit={t`% a year`}
        hint={t`${{ rate: DEFAULTS.ratePct }}% if empty`}
      />
      <FigureInput
        name="loan.repaymentTerm"
        label={t`Repayment term`}
        unit={t`months`}
        hint={t`Includes the moratorium. ${{ termMonths: DEFAULTS.termMonths }} if empty`}
      />
      <FigureInput
        name="loan.moratoriumPeriod"
        label={t`Moratorium`}
        unit={t`months`}
        hint={t`The first months, when you pay only interest. 6 is usual; none if empty`}
      />
    </FieldGrid>
  );
}
