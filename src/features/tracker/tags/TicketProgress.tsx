import { t } from '@lingui/core/macro';
import { LinearProgress, Skeleton, Stack, Typography } from '@mui/material';
import { formatNumber } from '@/domain/numbers';
import { WorkStatus } from '@/domain/work';
import { isOverdue } from '@/resources/work/urgency';
import type { WorkItem } from '@/resources/work/workItem';

interface Props {
  /** The project or sprint. */
  name: string;
  /** Undefined while they load. */
  tickets?: WorkItem[];
}

/** How much is done. Cancelled tickets are no longer part of the work, so they do not count. */
export function TicketProgress({ name, tickets }: Props) {
  if (!tickets) return <Skeleton height={32} />;
  const total = tickets.filter(({ status }) => status !== WorkStatus.cancelled).length;
  const done = tickets.filter(({ status }) => status === WorkStatus.done).length;
  const overdue = tickets.filter(isOverdue).length;

  return (
    <Stack spacing={0.75}>
      <Stack direction="row" spacing={2} sx={{ justifyContent: 'space-between' }}>
        <Typography variant="body2" color="textSecondary">
          {total > 0
            ? t`${{ done: formatNumber(done) }} of ${{ total: formatNumber(total) }} done`
            : t`Nothing to do yet`}
        </Typography>
        {overdue > 0 && (
          <Typography variant="body2" color="error">
            {t`${{ count: formatNumber(overdue) }} overdue`}
          </Typography>
        )}
      </Stack>
      <LinearProgress
        variant="determinate"
        value={total && (done / total) * 100}
        aria-label={t`Progress of ${name}`}
        sx={{ height: 6 }}
      />
    </Stack>
  );
}
