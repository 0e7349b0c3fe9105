import { msg } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Button } from '@mui/material';
import { translate } from '@/domain/i18n';
import type { StoredFundingDetails } from '@/resources/workorder/fundingRequest';
import { useFormStatus } from '@/shared/form/formStatus';
import type { StepProps } from '@/shared/form/wizard/useWizard';
import { Section } from '@/shared/ui/layout/Section';
import { BusinessFacts, CostFacts, OwnerFacts } from '@/widgets/requestDetails/FundingFacts';

const PARTS = [
  { editLabel: msg`Edit business`, title: msg`Business`, Facts: BusinessFacts },
  { editLabel: msg`Edit owner and staff`, title: msg`Owner and staff`, Facts: OwnerFacts },
  { editLabel: msg`Edit project cost`, title: msg`Project cost`, Facts: CostFacts },
];

/** The first three steps as the reviewer will see them. `details` is absent if one is invalid. */
export function RequestReview({
  details,
  goTo,
  goToError,
}: StepProps & { details?: StoredFundingDetails }) {
  const { isSubmitBlocked, submitting } = useFormStatus();
  if (!details) {
    return (
      <Alert
        severity="warning"
        action={
          <Button size="small" color="inherit" onClick={goToError}>
            <Trans>Show me</Trans>
          </Button>
        }
      >
        <Trans>An earlier step needs a correction.</Trans>
      </Alert>
    );
  }
  return PARTS.map(({ title, editLabel, Facts }, step) => (
    <Section
      key={step}
      title={translate(title)}
      action={
        <Button
          size="small"
          aria-label={translate(editLabel)}
          disabled={isSubmitBlocked || submitting}
          onClick={() => goTo(step)}
        >
          <Trans>Edit</Trans>
        </Button>
      }
    >
      <Facts details={details} />
    </Section>
  ));
}
