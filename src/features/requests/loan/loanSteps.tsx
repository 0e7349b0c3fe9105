import { msg, ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Typography } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import { formatRupees } from '@/domain/money';
import { PURPOSES } from '@/domain/projectReport/kinds';
import { LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { AmountInput } from '@/shared/form/AmountInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { SelectInput } from '@/shared/form/SelectInput';
import type { StepProps, WizardStep } from '@/shared/form/wizard/useWizard';
import { Section } from '@/shared/ui/layout/Section';
import { describeAsked } from '@/widgets/loanFile/describeAsked';
import { loanSchema, type TypedLoan } from '@/widgets/requestForm/loanForm';
import { BUSINESS_FIELDS } from '@/widgets/requestForm/requestForm';
import { BusinessFields } from '../wizard/BusinessFields';
import { CostFields } from '../wizard/CostFields';
import { ReportUpload } from '../wizard/ReportUpload';
import { RequestReview } from '../wizard/RequestReview';
import { costStep, ownerStep, REVIEW_ADVICE } from '../wizard/requestSteps';

function LoanBusinessFields() {
  return (
    <BusinessFields>
      <SelectInput name="loanType" label={t`Loan type`} options={LOAN_TYPES} />
    </BusinessFields>
  );
}

function LoanCostFields() {
  const { setValue } = useFormContext<TypedLoan>();
  const [dpr, purpose] = useWatch<TypedLoan, ['dpr', 'purpose']>({ name: ['dpr', 'purpose'] });

  /** Empties the fields that a purpose hides, since an error there could not be corrected. */
  function choosePurpose(chosen: string) {
    if (chosen === 'cashCredit') setValue('cashCredit', '');
    if (!chosen || chosen === 'start') setValue('limitNow', '');
  }

  return (
    <>
      {dpr && (
        <Alert
          severity="info"
          role="note"
        >{t`A bank compares these figures with your attached report. If you change them here, change the report too.`}</Alert>
      )}
      <CostFields />
      <FieldGrid>
        <SelectInput
          name="purpose"
          label={t`What is the loan for?`}
          options={PURPOSES}
          onValueChange={choosePurpose}
          optional
        />
        {purpose && purpose !== 'start' && (
          <AmountInput
            name="limitNow"
            label={t`Present cash credit`}
            hint={t`Leave it empty if you have none`}
            optional
          />
        )}
        <AmountInput
          name="loanSought"
          label={purpose === 'cashCredit' ? t`The limit that you want` : t`Loan you need`}
          hint={t`The part of the cost that you want to borrow`}
          optional
        />
        {purpose !== 'cashCredit' && (
          <AmountInput
            name="cashCredit"
            label={t`Of that, cash credit`}
            hint={t`For stock and unpaid bills. The rest is a term loan`}
            optional
          />
        )}
      </FieldGrid>
    </>
  );
}

function ReportAndReview(step: StepProps) {
  const request = loanSchema.safeParse(useWatch()).data;
  const { details, loanSought } = request ?? {};
  const explained = request && describeAsked(request);
  return (
    <>
      <Section title={t`Project report (optional)`}>
        <ReportUpload />
      </Section>
      <RequestReview details={details} {...step} />
      {Boolean(loanSought) && (
        <Typography variant="subtitle1">
          <Trans>Loan you need: {ph({ loanSought: formatRupees(loanSought) })}</Trans>
        </Typography>
      )}
      {explained && <Typography>{explained}</Typography>}
      <Typography color="textSecondary">
        <Trans>Loan amount can be changed later. So can the report, in your loan file.</Trans>
      </Typography>
    </>
  );
}

export const loanSteps: WizardStep<TypedLoan>[] = [
  {
    title: msg`Business`,
    description: msg`Tell us about the business that needs the loan.`,
    Fields: LoanBusinessFields,
    fields: ['businessName', 'loanType', ...BUSINESS_FIELDS],
  },
  ownerStep,
  {
    ...costStep,
    Fields: LoanCostFields,
    fields: [...costStep.fields, 'limitNow', 'loanSought', 'cashCredit'],
  },
  {
    title: msg`Report and review`,
    description: REVIEW_ADVICE,
    Fields: ReportAndReview,
    fields: ['dpr'],
  },
];
