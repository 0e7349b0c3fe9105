import { t } from '@lingui/core/macro';
import { WorkStatus, WorkType } from '@/domain/work';
import { REQUEST_STATUSES } from '@/resources/work/workStatus';
import { Page } from '@/shared/ui/layout/Page';
import { AssignmentForm } from '@/widgets/workDrawer/AssignmentForm';
import { WorkDrawer } from '@/widgets/workDrawer/WorkDrawer';
import { WorkQueue } from '@/widgets/workQueue/WorkQueue';
import { TaskDetails } from './TaskDetails';
import { TASKS_TEXT, useTaskColumns } from './useTaskColumns';

const MY_STATUSES = [
  WorkStatus.assigned,
  WorkStatus.inProgress,
  WorkStatus.closed,
  WorkStatus.done,
  WorkStatus.cancelled,
] as const;

/** Only a decision closes a task here. */
const EDITABLE_STATUSES = [WorkStatus.open, WorkStatus.assigned] as const;

export default function ApprovalsPage() {
  const columns = useTaskColumns();
  return (
    <Page
      title={t`Approvals`}
      description={t`Approve or reject the tasks that wait for a decision.`}
    >
      <WorkQueue
        text={TASKS_TEXT}
        filter={{ type: WorkType.task }}
        columns={columns}
        myStatuses={MY_STATUSES}
        statuses={REQUEST_STATUSES}
        awaitsDecision
      />
      <WorkDrawer kind={t`Task`}>
        {(task) => (
          <TaskDetails task={task}>
            <AssignmentForm item={task} statuses={EDITABLE_STATUSES} awaitsDecision />
          </TaskDetails>
        )}
      </WorkDrawer>
    </Page>
  );
}
