import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { LIMITS } from '@/domain/limits';
import type { StepProps, WizardStep } from '@/shared/form/wizard/useWizard';
import { Section } from '@/shared/ui/layout/Section';
import { StoredVideo } from '@/widgets/files/StoredVideo';
import { UploadInput } from '@/widgets/files/UploadInput';
import { reviewSchema, type TypedInvestment } from '@/widgets/requestForm/investmentForm';
import { BUSINESS_FIELDS } from '@/widgets/requestForm/requestForm';
import { BusinessFields } from '../wizard/BusinessFields';
import { ReportUpload } from '../wizard/ReportUpload';
import { RequestReview } from '../wizard/RequestReview';
import { costStep, ownerStep, REVIEW_ADVICE } from '../wizard/requestSteps';

function UploadsAndReview({ goTo }: StepProps) {
  const values = useWatch<TypedInvestment>();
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
      <RequestReview details={reviewSchema.safeParse(values).data} goTo={goTo} />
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
  costStep,
  {
    title: msg`Uploads and review`,
    description: REVIEW_ADVICE,
    Fields: UploadsAndReview,
    fields: ['dpr', 'pitchVideo'],
  },
];
