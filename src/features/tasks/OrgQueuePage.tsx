import { WorkType } from '@/domain/work';
import { REQUEST_STATUSES } from '@/resources/work/workStatus';
import { useUnit } from '@/session/useUnit';
import { AddButton } from '@/shared/ui/buttons/AddButton';
import { Page } from '@/shared/ui/layout/Page';
import { AssignmentForm } from '@/widgets/workDrawer/AssignmentForm';
import { WorkDrawer } from '@/widgets/workDrawer/WorkDrawer';
import { WorkQueue } from '@/widgets/workQueue/WorkQueue';
import { AddedTaskNotice } from './AddedTaskNotice';
import { TaskDetails } from './TaskDetails';
import { useTaskColumns } from './useTaskColumns';

export default function OrgQueuePage() {
  const { name, paths } = useUnit();
  const columns = useTaskColumns();
  return (
    <Page
      title="Tasks"
      description={`The work queue of ${name}, with its teams’ tasks.`}
      action={<AddButton to={paths.newTask()}>Add task</AddButton>}
    >
      <AddedTaskNotice />
      <WorkQueue
        what="tasks"
        filter={{ type: WorkType.task }}
        columns={columns}
        statuses={REQUEST_STATUSES}
      />
      <WorkDrawer kind="Task">
        {(task) => (
          <TaskDetails task={task}>
            <AssignmentForm item={task} statuses={REQUEST_STATUSES} />
          </TaskDetails>
        )}
      </WorkDrawer>
    </Page>
  );
}
