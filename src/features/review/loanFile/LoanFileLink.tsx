import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Paper, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { summaryOf } from '@/resources/loanFile/loanSummary';
import type { WorkItem } from '@/resources/work/workItem';
import { useUnit } from '@/session/useUnit';
import { useOriginState } from '@/shared/paths/useOrigin';
import { describeEvent } from '@/widgets/loanFile/describeEvent';

/** In a request's drawer: where its file stands, and the way there. */
export function LoanFileLink({ item }: { item: WorkItem }) {
  const { paths } = useUnit();
  const state = useOriginState();
  const latest = summaryOf(item).events.at(-1);
  return (
    <Paper sx={{ p: 2, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
      <Typography sx={{ flex: '1 1 220px' }}>
        {latest
          ? describeEvent(latest)
          : t`Ask for documents, write to the applicant and follow the loan to disbursal.`}
      </Typography>
      <Button
        variant="outlined"
        component={Link}
        to={paths.loanReview(item.identifier)}
        state={state}
      >
        <Trans>Open the loan file</Trans>
      </Button>
    </Paper>
  );
}
