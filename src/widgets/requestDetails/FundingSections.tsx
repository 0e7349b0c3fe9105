import { Typography } from '@mui/material';
import type { StoredFundingDetails } from '@/resources/workorder/fundingRequest';
import { Section } from '@/shared/ui/layout/Section';
import { StoredFile } from '@/widgets/files/StoredFile';
import { StoredVideo } from '@/widgets/files/StoredVideo';
import { BusinessFacts, CostFacts, OwnerFacts } from './FundingFacts';

/** A whole request, read-only, for a drawer. */
export function FundingSections({ details }: { details: StoredFundingDetails }) {
  return (
    <>
      {details.pitchVideo && (
        <Section title="Pitch video">
          <StoredVideo address={details.pitchVideo} label="Pitch video" />
          <StoredFile address={details.pitchVideo} downloadLabel="Download video" />
        </Section>
      )}
      <Section title="Project cost">
        <CostFacts details={details} />
      </Section>
      <Section title="Project report">
        {details.dpr ? (
          <StoredFile address={details.dpr} downloadLabel="Download DPR" />
        ) : (
          <Typography color="textSecondary">No report was attached.</Typography>
        )}
      </Section>
      <Section title="Business">
        <BusinessFacts details={details} />
      </Section>
      <Section title="Owner and staff">
        <OwnerFacts details={details} />
      </Section>
    </>
  );
}
