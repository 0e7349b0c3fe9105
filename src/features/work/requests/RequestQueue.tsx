import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { WorkItem } from '@/resources/work/workItem';
import { REQUEST_STATUSES } from '@/resources/work/workStatus';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { FundingSections } from '@/resources/workorder/FundingSections';
import type { Column } from '@/shared/ui/table/column';
import { Comments } from '../comments/Comments';
import { AssignmentForm } from '../drawer/AssignmentForm';
import { DecisionButtons } from '../drawer/DecisionButtons';
import { WorkDrawer } from '../drawer/WorkDrawer';
import { ANY_STATUS, type QueueStatus } from '../queue/useQueue';
import { WorkQueue } from '../queue/WorkQueue';
import { businessNameOf } from './requestColumns';

const MY_STATUSES = REQUEST_STATUSES.filter((status) => status !== 'OPEN');
const ALL_STATUSES: QueueStatus[] = [...REQUEST_STATUSES, ANY_STATUS];

const fundingSections = (item: WorkItem) => <FundingSections details={fundingDetailsOf(item)} />;

interface Props {
  type: string;
  /** Singular, such as "Loan request". */
  kind: string;
  columns: Column<WorkItem>[];
  /** What the drawer shows of a request, when that is not a loan's or an investment's details. */
  children?: (item: WorkItem) => ReactNode;
}

/** A reviewer's queue of requests, with the drawer in which they are decided. */
export function RequestQueue({ type, kind, columns, children = fundingSections }: Props) {
  return (
    <>
      <WorkQueue
        what={`${kind.toLowerCase()}s`}
        filter={{ type }}
        columns={columns}
        myStatuses={MY_STATUSES}
        allStatuses={ALL_STATUSES}
      />
      <WorkDrawer
        kind={kind}
        title={businessNameOf}
        actions={(item) => <DecisionButtons item={item} />}
      >
        {(item) => (
          <>
            {item.detail && <Typography sx={{ whiteSpace: 'pre-wrap' }}>{item.detail}</Typography>}
            <AssignmentForm item={item} statuses={REQUEST_STATUSES} />
            {children(item)}
            <Comments workId={item.identifier} />
          </>
        )}
      </WorkDrawer>
    </>
  );
}
