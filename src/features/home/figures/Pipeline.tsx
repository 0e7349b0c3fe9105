import { Box, Skeleton, Typography } from '@mui/material';
import { Suspense } from 'react';
import type { WorkItem } from '@/resources/work/workItem';
import { useWorkList } from '@/resources/work/workSlice';
import { describeStatus } from '@/resources/work/workStatus';
import { useUnit } from '@/session/useUnit';
import { lazyOr } from '@/shared/ui/lazyOr';
import { Figure } from './Figure';
import type { Stage } from './PipelineChart';
import { wholeQueue } from './WaitingRequests';

const HEIGHT = 190;

const PipelineChart = lazyOr(
  () => import('./PipelineChart'),
  ({ summary }) => <Typography>{summary}</Typography>,
);

const USUAL_STAGES = [
  { status: 'OPEN' },
  { status: 'ASSIGNED' },
  { status: 'INPROGRESS' },
  { status: 'CLOSED', chosenAction: 'APPROVED' },
  { status: 'CLOSED', chosenAction: 'REJECTED' },
].map(describeStatus);

/** The usual stages in order, even when empty, and then any other that a request is in. */
function stagesOf(items: WorkItem[]): Stage[] {
  const stages = new Map(USUAL_STAGES.map((stage) => [stage.label, { ...stage, count: 0 }]));
  for (const stage of items.map(describeStatus)) {
    stages.set(stage.label, { ...stage, count: (stages.get(stage.label)?.count ?? 0) + 1 });
  }
  return [...stages.values()];
}

function QueuePipeline({ title, type, queue }: { title: string; type: string; queue: string }) {
  return (
    <Figure title={title} to={wholeQueue(queue)} load={useWorkList({ type })}>
      {(items) => {
        if (items.length === 0)
          return <Typography color="textSecondary">No requests yet.</Typography>;
        const stages = stagesOf(items);
        const summary = stages.map(({ label, count }) => `${label}: ${count}`).join(', ');
        return (
          <Suspense fallback={<Skeleton variant="rounded" height={HEIGHT} />}>
            <PipelineChart stages={stages} summary={summary} height={HEIGHT} />
          </Suspense>
        );
      }}
    </Figure>
  );
}

export function Pipeline() {
  const { paths } = useUnit();
  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: { lg: 'repeat(2, 1fr)' } }}>
      <QueuePipeline title="Loan pipeline" type="LOANREQ" queue={paths.loanQueue} />
      <QueuePipeline
        title="Investment pipeline"
        type="INVESTMENTREQ"
        queue={paths.investmentQueue}
      />
    </Box>
  );
}
