import { t } from '@lingui/core/macro';
import SearchOffOutlined from '@mui/icons-material/SearchOffOutlined';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { formatAge, formatDate } from '@/domain/dates';
import { referenceInTask } from '@/domain/loanFile/marks';
import type { WorkItem } from '@/resources/work/workItem';
import { useWorkItem } from '@/resources/work/workSlice';
import { useUnit } from '@/session/useUnit';
import { useSelection } from '@/shared/paths/useSelection';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { TextSkeleton } from '@/shared/ui/feedback/Skeletons';
import { DetailDrawer } from '@/shared/ui/layout/DetailDrawer';
import { DueDate } from '@/widgets/workChips/DueDate';
import { PriorityChip } from '@/widgets/workChips/PriorityChip';
import { WorkStatusChip } from '@/widgets/workChips/WorkStatusChip';

interface Props {
  /** The heading until the item is known, and for one with no title. */
  kind: string;
  title?: (item: WorkItem) => string | null | undefined;
  actions?: (item: WorkItem) => ReactNode;
  children: (item: WorkItem) => ReactNode;
}

function OpenDrawer(props: Props & { identifier: string; onClose: () => void }) {
  const {
    kind,
    title = (item: WorkItem) => item.title,
    actions,
    children,
    identifier,
    onClose,
  } = props;
  const load = useWorkItem(identifier);
  const item = load.data;
  const { paths } = useUnit();
  const reference = item && referenceInTask(item);
  if (reference) return <Navigate to={paths.loanFile(reference)} replace />;

  const summary = item && (
    <>
      <WorkStatusChip item={item} />
      <PriorityChip item={item} />
      <DueDate item={item} />
      {item.createdDate && (
        <Typography variant="body2" color="textSecondary">
          {t`Created ${{ date: formatDate(item.createdDate) }}`} · {formatAge(item.createdDate)}
        </Typography>
      )}
    </>
  );

  return (
    <DetailDrawer
      title={(item && title(item)) || kind}
      summary={summary}
      actions={item && actions?.(item)}
      onClose={onClose}
    >
      {load.error?.kind === 'notFound' && !item ? (
        <EmptyState icon={SearchOffOutlined} title={t`This has been deleted`} />
      ) : (
        <LoadBoundary
          load={load}
          errorTitle={t`Could not load the details`}
          skeleton={<TextSkeleton lines={10} />}
        >
          {(loaded) => <Stack spacing={4}>{children(loaded)}</Stack>}
        </LoadBoundary>
      )}
    </DetailDrawer>
  );
}

/** Shows the work item named in the address, if any. Each kind of work supplies the contents. */
export function WorkDrawer(props: Props) {
  const { id, close } = useSelection();
  return id ? <OpenDrawer key={id} {...props} identifier={id} onClose={close} /> : null;
}
