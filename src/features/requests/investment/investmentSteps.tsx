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

const VIDEOS = { accept: { 'video/*': ['.mp4', '.webm', '.mov'] }, description: 'a video' };

function UploadsAndReview({ goTo }: StepProps) {
  const values = useWatch<TypedInvestment>();
  return (
    <>
      <Section title="Project report">
        <ReportUpload />
      </Section>
      <Section title="Pitch video">
        {values.pitchVideo ? (
          <StoredVideo address={values.pitchVideo} label="Your pitch video" />
        ) : (
          <Typography color="textSecondary">
            Two or three minutes from a phone is enough: who you are, what you sell, and what the
            money will do. MP4 plays everywhere.
          </Typography>
        )}
        <UploadInput
          name="pitchVideo"
          label="Pitch video"
          kinds={VIDEOS}
          maxBytes={LIMITS.videoBytes}
        />
      </Section>
      <RequestReview details={reviewSchema.safeParse(values).data} goTo={goTo} />
    </>
  );
}

export const investmentSteps: WizardStep<TypedInvestment>[] = [
  {
    title: 'Business',
    description: 'Tell investors about the business.',
    Fields: () => <BusinessFields />,
    fields: ['businessName', ...BUSINESS_FIELDS],
  },
  ownerStep,
  costStep,
  {
    title: 'Uploads and review',
    description: REVIEW_ADVICE,
    Fields: UploadsAndReview,
    fields: ['dpr', 'pitchVideo'],
  },
];
