import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import AutoFixHighOutlined from '@mui/icons-material/AutoFixHighOutlined';
import { Button } from '@mui/material';
import { useFormContext } from 'react-hook-form';
import { translate } from '@/domain/i18n';
import { formatWholeRupees } from '@/domain/money';
import { formatNumber } from '@/domain/numbers';
import { DEFAULTS } from '@/domain/projectReport/inputs';
import { REPAYMENTS } from '@/domain/projectReport/kinds';
import { suggestLoan } from '@/domain/projectReport/usualFunds';
import { NEGLIGIBLE_GAP } from '@/domain/projectReport/norms';
import { LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { AmountInput } from '@/shared/form/AmountInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { FoldedFields } from '@/shared/form/FoldedFields';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import { useEstimate } from '../estimate/useEstimate';
import type { TypedReport } from '../form/reportForm';
import { estimateSoFar } from '../form/typedReport';
import { LISTS } from '../rows/lists';
import { RowsInput } from '../rows/RowsInput';
import { FigureInput } from './FigureInput';
import { SchemeFields } from './SchemeFields';

export const TRACK_RECORD_FIELDS = [
  'details.narrative.security',
  'details.pastYears',
  'details.runningLoans',
];

function Funds() {
  const { ownFunds, cashCredit } = useEstimate().financing;
  return (
    <>
      <AmountInput
        name="loan.ownFundsAmount"
        label={t`Own funds`}
        hint={t`What you put in yourself, which banks call margin money. ${{ amount: formatWholeRupees(ownFunds) }} if empty`}
        optional
      />
      <AmountInput
        name="details.finance.cashCredit"
        label={t`Cash credit`}
        hint={t`A bank limit for stock and customers’ dues. ${{ amount: formatWholeRupees(cashCredit) }} if empty`}
        optional
      />
    </>
  );
}

function CoverGap() {
  const { setValue } = useFormContext<TypedReport>();
  const { termLoan, shortfall } = useEstimate().financing;
  if (termLoan === 0 || shortfall < NEGLIGIBLE_GAP) return null;
  const raise = () =>
    setValue('loan.termAmount', formatNumber(Math.ceil(termLoan + shortfall)), {
      shouldDirty: true,
    });
  return (
    <Button variant="outlined" onClick={raise} sx={{ alignSelf: 'flex-start' }}>
      {t`Raise the loan by ${{ amount: formatWholeRupees(shortfall) }} to cover the gap`}
    </Button>
  );
}

export function LoanFields() {
  const { getValues, setValue, trigger } = useFormContext<TypedReport>();
  const { narrative, pastYears, runningLoans } = getValues('details');

  function fillEmptyFields() {
    const { plan, inputs } = estimateSoFar(getValues());
    for (const [field, figure] of Object.entries(suggestLoan(plan, inputs.loan?.ownFundsAmount))) {
      const name = `loan.${field as keyof TypedReport['loan']}` as const;
      if (!getValues(name).trim()) setValue(name, formatNumber(figure), { shouldDirty: true });
    }
    void trigger('loan');
  }

  return (
    <>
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
        <AmountInput
          name="loan.termAmount"
          label={t`Loan amount`}
          hint={t`The term loan, which pays for machines and other assets`}
          optional
        />
        <FigureInput
          name="loan.termInterestRate"
          label={t`Interest rate`}
          unit={t`% a year`}
          hint={t`${{ rate: DEFAULTS.ratePct }}% if empty`}
        />
        <Funds />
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
        <SelectInput
          name="details.finance.repayment"
          label={t`Repaid in`}
          hint={t`Equal parts of principal start higher, and cost less interest`}
          options={REPAYMENTS.slice(1)}
          blank={translate(REPAYMENTS[0].label)}
        />
      </FieldGrid>
      <CoverGap />
      <SchemeFields />
      <FoldedFields
        title={t`Security, past years and running loans (optional)`}
        hint={t`A bank asks these of a running business`}
        names={TRACK_RECORD_FIELDS}
        startsOpen={Boolean(narrative.security) || pastYears.length + runningLoans.length > 0}
      >
        <TextInput
          name="details.narrative.security"
          label={t`Security offered`}
          hint={t`What the bank may take if the loan is not repaid, such as the machines bought with it`}
          rows={2}
          optional
        />
        <RowsInput list={LISTS.pastYears} />
        <RowsInput list={LISTS.runningLoans} />
      </FoldedFields>
    </>
  );
}
