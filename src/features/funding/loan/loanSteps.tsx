import { Alert, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { UploadInput } from '@/resources/document/UploadInput';
import { LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { SelectInput } from '@/shared/form/SelectInput';
import type { StepProps, WizardStep } from '@/shared/form/wizard/useWizard';
import { Section } from '@/shared/ui/Section';
import { BusinessFields } from '../request/BusinessFields';
import { RequestReview } from '../request/RequestReview';
import { BUSINESS_FIELDS, costStep, ownerStep } from '../request/requestSteps';
import { loanSchema, type TypedLoan } from './loanForm';

function LoanBusinessFields() {
  return (
    <BusinessFields>
      <SelectInput name="loanType" label="Loan type" options={LOAN_TYPES} />
    </BusinessFields>
  );
}

function ReportAndReview({ goTo }: StepProps) {
  const { data: details } = loanSchema.safeParse(useWatch());
  return (
    <>
      <Section title="Project report (optional)">
        <Typography color="textSecondary">
          Banks ask for a detailed project report (DPR), so attach yours if you have one.
        </Typography>
        <UploadInput name="dpr" label="Project report" />
      </Section>
      {details ? (
        <RequestReview details={details} goTo={goTo} />
      ) : (
        <Alert severity="warning">
          An earlier step needs a correction. Submit takes you there.
        </Alert>
      )}
      <Typography color="textSecondary">Loan amount can be changed later.</Typography>
    </>
  );
}

export const loanSteps: WizardStep<TypedLoan>[] = [
  {
    title: 'Business',
    description: 'Tell us about the business that needs the loan.',
    Fields: LoanBusinessFields,
    fields: ['businessName', 'loanType', ...BUSINESS_FIELDS],
  },
  ownerStep,
  costStep,
  {
    title: 'Report and review',
    description: 'Check everything once. A request cannot be edited after you submit it.',
    Fields: ReportAndReview,
    fields: ['dpr'],
  },
];
