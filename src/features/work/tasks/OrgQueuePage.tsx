import { TASK_TYPE } from '@/resources/work/workKinds';
import { REQUEST_STATUSES } from '@/resources/work/workStatus';
import { useUnit } from '@/session/useUnit';
import { AddButton } from '@/shared/ui/AddButton';
import { Page } from '@/shared/ui/Page';
import { AssignmentForm } from '../drawer/AssignmentForm';
import { WorkDrawer } from '../drawer/WorkDrawer';
import { WorkQueue } from '../queue/WorkQueue';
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
      action={<AddButton to={paths.newTask()}>Add Task</AddButton>}
    >
      <AddedTaskNotice />
      <WorkQueue
        what="tasks"
        filter={{ type: TASK_TYPE }}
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
