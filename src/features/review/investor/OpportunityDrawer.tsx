import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Paper, Stack, Typography } from '@mui/material';
import { businessNameOf } from '@/resources/work/businessName';
import { entriesByRequest } from '@/resources/work/shortlist';
import { useShortlist } from '@/resources/work/shortlistSlice';
import type { WorkItem } from '@/resources/work/workItem';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { investmentTermsIn } from '@/domain/investmentTerms';
import { useUnit } from '@/session/useUnit';
import { useSelection } from '@/shared/paths/useSelection';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { DetailDrawer } from '@/shared/ui/layout/DetailDrawer';
import { Section } from '@/shared/ui/layout/Section';
import type { Opportunity } from '@/widgets/opportunities/opportunity';
import { FundingSections } from '@/widgets/requestDetails/FundingSections';
import { TermsFacts } from '@/widgets/requestDetails/TermsFacts';
import { WorkDrawer } from '@/widgets/workDrawer/WorkDrawer';
import { Notes } from './Notes';
import { ScheduleButton } from './ScheduleButton';
import { StagePicker } from './StagePicker';

function ShortlistSection({ request }: { request: WorkItem }) {
  const { name } = useUnit();
  const load = useShortlist();
  return (
    <Paper sx={{ p: 2 }}>
      <Section title={t`Your shortlist`}>
        <Typography variant="body2" color="textSecondary">
          <Trans>
            Only people who can open {name} see the stage and notes. The business does not.
          </Trans>
        </Typography>
        <LoadBoundary load={load} errorTitle={t`Could not load your shortlist`}>
          {(entries) => {
            const target = {
              requestId: request.identifier,
              businessName: businessNameOf(request) || t`Business`,
              entries: entriesByRequest(entries).get(request.identifier) ?? [],
            };
            return (
              <>
                <StagePicker target={target} />
                <Notes target={target} />
              </>
            );
          }}
        </LoadBoundary>
      </Section>
    </Paper>
  );
}

/** The request that is named in the address, read-only, with the unit's own stage and notes. */
export function OpportunityDrawer({ requests }: { requests: Opportunity[] | undefined }) {
  const { id, close } = useSelection();
  const gone = requests?.find(({ identifier, isGone }) => isGone && identifier === id);
  if (gone) {
    return (
      <DetailDrawer key={id} title={businessNameOf(gone)} onClose={close}>
        <Stack spacing={4}>
          <Alert severity="info" role="note">
            <Trans>This request is no longer shared with you. Your stage and notes are kept.</Trans>
          </Alert>
          <ShortlistSection request={gone} />
        </Stack>
      </DetailDrawer>
    );
  }
  return (
    <WorkDrawer
      kind={t`Investment request`}
      title={businessNameOf}
      actions={(item) => <ScheduleButton requests={[item]} />}
    >
      {(item) => (
        <>
          {item.detail && <Typography sx={{ whiteSpace: 'pre-wrap' }}>{item.detail}</Typography>}
          <TermsFacts terms={investmentTermsIn(item.detail)} />
          <ShortlistSection request={item} />
          <FundingSections details={fundingDetailsOf(item)} />
        </>
      )}
    </WorkDrawer>
  );
}
