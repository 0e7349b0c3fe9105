import { Button } from '@mui/material';
import { Link, useNavigate } from 'react-router-dom';
import { WorkStatus, WorkType } from '@/domain/work';
import { teamName } from '@/resources/team/team';
import { useTeams } from '@/resources/team/teamSlice';
import { useTeamUsers } from '@/resources/team/teamUserSlice';
import { REQUEST_STATUSES } from '@/resources/work/workStatus';
import { useUnit } from '@/session/useUnit';
import { AddButton } from '@/shared/ui/buttons/AddButton';
import { Page } from '@/shared/ui/layout/Page';
import { FilterSelect } from '@/shared/ui/table/FilterSelect';
import { TeamLoader } from '@/widgets/teams/TeamLoader';
import { useTeamId } from '@/widgets/teams/useTeamId';
import { AssignmentForm } from '@/widgets/workDrawer/AssignmentForm';
import { WorkDrawer } from '@/widgets/workDrawer/WorkDrawer';
import { WorkQueue } from '@/widgets/workQueue/WorkQueue';
import { AddedTaskNotice } from './AddedTaskNotice';
import { TaskDetails } from './TaskDetails';
import { TeamUsers } from './TeamUsers';
import { useTaskColumns } from './useTaskColumns';

function TeamSelector({ teamId }: { teamId: string }) {
  const navigate = useNavigate();
  const { paths } = useUnit();
  const { data: teams = [], loading, error } = useTeams();
  const options = teams.map((team) => ({ value: team.identifier, label: teamName(team) }));
  if (!options.some(({ value }) => value === teamId)) {
    const absence = error ? 'Teams unavailable' : 'No team found';
    options.unshift({ value: teamId, label: loading ? 'Loading…' : absence });
  }
  return (
    <FilterSelect
      label="Team"
      value={teamId}
      options={options}
      onChange={(next) => void navigate(paths.teamBoard(next))}
    />
  );
}

function TeamWork({ teamId }: { teamId: string }) {
  const columns = useTaskColumns();
  const members = useTeamUsers(teamId);
  return (
    <>
      <AddedTaskNotice />
      <WorkQueue
        what="tasks"
        filter={{ type: WorkType.task, teamId }}
        columns={columns}
        statuses={REQUEST_STATUSES}
        tabLabels={['My tasks', 'Team tasks']}
        people={members}
        thirdTab={{
          label: 'Users',
          count: members.data?.length,
          content: <TeamUsers teamId={teamId} load={members} />,
        }}
      />
      <WorkDrawer kind="Task">
        {(task) => (
          <TaskDetails task={task}>
            <AssignmentForm
              item={task}
              statuses={REQUEST_STATUSES}
              people={members}
              canAssign={task.status === WorkStatus.open}
              submitLabel="Update task details"
            />
          </TaskDetails>
        )}
      </WorkDrawer>
    </>
  );
}

export default function TeamBoardPage() {
  const teamId = useTeamId();
  const { paths } = useUnit();

  const actions = (
    <>
      <TeamSelector teamId={teamId} />
      <Button variant="outlined" component={Link} to={paths.team(teamId)}>
        Details
      </Button>
      <AddButton to={paths.newTask(teamId)}>Add task</AddButton>
    </>
  );

  return (
    <TeamLoader>
      {(team) => (
        <Page
          title={teamName(team)}
          description={team.description}
          back={{ to: paths.teams, label: 'Teams' }}
          action={actions}
        >
          <TeamWork teamId={teamId} />
        </Page>
      )}
    </TeamLoader>
  );
}
