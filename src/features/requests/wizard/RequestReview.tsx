import { Alert, Button } from '@mui/material';
import type { StoredFundingDetails } from '@/resources/workorder/fundingRequest';
import { useFormStatus } from '@/shared/form/formStatus';
import type { StepProps } from '@/shared/form/wizard/useWizard';
import { Section } from '@/shared/ui/layout/Section';
import { BusinessFacts, CostFacts, OwnerFacts } from '@/widgets/requestDetails/FundingFacts';

const PARTS = [
  { title: 'Business', Facts: BusinessFacts },
  { title: 'Owner and staff', Facts: OwnerFacts },
  { title: 'Project cost', Facts: CostFacts },
];

/** The first three steps as the reviewer will read them. `details` is absent if one is at fault. */
export function RequestReview({ details, goTo }: StepProps & { details?: StoredFundingDetails }) {
  const { isSubmitBlocked, submitting } = useFormStatus();
  if (!details) {
    return (
      <Alert severity="warning">An earlier step needs a correction. Submit takes you there.</Alert>
    );
  }
  return PARTS.map(({ title, Facts }, step) => (
    <Section
      key={title}
      title={title}
      action={
        <Button
          size="small"
          aria-label={`Edit ${title.toLowerCase()}`}
          disabled={isSubmitBlocked || submitting}
          onClick={() => goTo(step)}
        >
          Edit
        </Button>
      }
    >
      <Facts details={details} />
    </Section>
  ));
}
