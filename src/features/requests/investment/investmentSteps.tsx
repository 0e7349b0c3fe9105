import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { InputAdornment, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { LIMITS } from '@/domain/limits';
import { AmountInput } from '@/shared/form/AmountInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { TextInput } from '@/shared/form/TextInput';
import type { StepProps, WizardStep } from '@/shared/form/wizard/useWizard';
import { Section } from '@/shared/ui/layout/Section';
import { StoredVideo } from '@/widgets/files/StoredVideo';
import { UploadInput } from '@/widgets/files/UploadInput';
import { TermsFacts } from '@/widgets/requestDetails/TermsFacts';
import { reviewSchema, type TypedInvestment } from '@/widgets/requestForm/investmentForm';
import { BUSINESS_FIELDS } from '@/widgets/requestForm/requestForm';
import { BusinessFields } from '../wizard/BusinessFields';
import { CostFields } from '../wizard/CostFields';
import { ReportUpload } from '../wizard/ReportUpload';
import { RequestReview } from '../wizard/RequestReview';
import { costStep, ownerStep, REVIEW_ADVICE } from '../wizard/requestSteps';

function CostAndTermsFields() {
  return (
    <>
      <CostFields />
      <FieldGrid>
        <AmountInput
          name="amountSought"
          label={t`Amount sought`}
          hint={t`The part of the cost that you want from investors`}
          optional
        />
        <TextInput
          name="stakeOffered"
          label={t`Stake offered`}
          hint={t`The share of your business that they would own`}
          inputMode="decimal"
          autoComplete="off"
          endAdornment={<InputAdornment position="end">%</InputAdornment>}
          optional
        />
      </FieldGrid>
    </>
  );
}

function UploadsAndReview(step: StepProps) {
  const values = useWatch<TypedInvestment>();
  const request = reviewSchema.safeParse(values).data;
  return (
    <>
      <Section title={t`Project report`}>
        <ReportUpload />
      </Section>
      <Section title={t`Pitch video`}>
        {values.pitchVideo ? (
          <StoredVideo address={values.pitchVideo} label={t`Your pitch video`} />
        ) : (
          <Typography color="textSecondary">
            <Trans>
              Two or three minutes from a phone is enough: who you are, what you sell, and what the
              money will do. MP4 plays everywhere.
            </Trans>
          </Typography>
        )}
        <UploadInput
          name="pitchVideo"
          label={t`Pitch video`}
          chooseLabel={t`Choose pitch video`}
          deleteLabel={t`Delete pitch video`}
          videosOnly
          maxBytes={LIMITS.videoBytes}
        />
      </Section>
      <RequestReview details={request?.details} {...step} />
      {request && <TermsFacts terms={request} />}
    </>
  );
}

export const investmentSteps: WizardStep<TypedInvestment>[] = [
  {
    title: msg`Business`,
    description: msg`Tell investors about the business.`,
    Fields: () => <BusinessFields />,
    fields: ['businessName', ...BUSINESS_FIELDS],
  },
  ownerStep,
  {
    ...costStep,
    Fields: CostAndTermsFields,
    fields: [...costStep.fields, 'amountSought', 'stakeOffered'],
  },
  {
    title: msg`Uploads and review`,
    description: REVIEW_ADVICE,
    Fields: UploadsAndReview,
    fields: ['dpr', 'pitchVideo'],
  },
];
