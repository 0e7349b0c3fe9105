import { Typography } from '@mui/material';
import { Section } from '@/shared/ui/Section';
import { StoredFile } from '../document/StoredFile';
import { StoredVideo } from '../document/StoredVideo';
import { BusinessFacts, CostFacts, OwnerFacts } from './FundingFacts';
import type { StoredFundingDetails } from './fundingRequest';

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
