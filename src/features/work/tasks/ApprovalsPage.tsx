import { TASK_TYPE } from '@/resources/work/workKinds';
import { REQUEST_STATUSES } from '@/resources/work/workStatus';
import { Page } from '@/shared/ui/Page';
import { AssignmentForm } from '../drawer/AssignmentForm';
import { WorkDrawer } from '../drawer/WorkDrawer';
import { WorkQueue } from '../queue/WorkQueue';
import { TaskDetails } from './TaskDetails';
import { useTaskColumns } from './useTaskColumns';

const MY_STATUSES = ['ASSIGNED', 'INPROGRESS', 'CLOSED', 'DONE', 'CANCELLED'] as const;

/** Only a decision closes a task here. */
const EDITABLE_STATUSES = ['OPEN', 'ASSIGNED'] as const;

export default function ApprovalsPage() {
  const columns = useTaskColumns();
  return (
    <Page title="Approvals" description="Approve or reject the tasks that wait for a decision.">
      <WorkQueue
        what="tasks"
        filter={{ type: TASK_TYPE }}
        columns={columns}
        myStatuses={MY_STATUSES}
        statuses={REQUEST_STATUSES}
        awaitsDecision
      />
      <WorkDrawer kind="Task">
        {(task) => (
          <TaskDetails task={task}>
            <AssignmentForm item={task} statuses={EDITABLE_STATUSES} awaitsDecision />
          </TaskDetails>
        )}
      </WorkDrawer>
    </Page>
  );
}
