import { Button } from '@mui/material';
import { Link, useNavigate } from 'react-router-dom';
import { teamName } from '@/resources/team/team';
import { TeamLoader } from '@/resources/team/TeamLoader';
import { useTeams } from '@/resources/team/teamSlice';
import { useTeamUsers } from '@/resources/team/teamUserSlice';
import { useTeamId } from '@/resources/team/useTeamId';
import { TASK_TYPE } from '@/resources/work/workKinds';
import { REQUEST_STATUSES } from '@/resources/work/workStatus';
import { useUnit } from '@/session/useUnit';
import { AddButton } from '@/shared/ui/AddButton';
import { Page } from '@/shared/ui/Page';
import { FilterSelect } from '@/shared/ui/table/FilterSelect';
import { AssignmentForm } from '../drawer/AssignmentForm';
import { WorkDrawer } from '../drawer/WorkDrawer';
import { WorkQueue } from '../queue/WorkQueue';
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
        filter={{ type: TASK_TYPE, teamId }}
        columns={columns}
        statuses={REQUEST_STATUSES}
        tabLabels={['My Work Queue', 'Team Work Queue']}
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
              canAssign={task.status === 'OPEN'}
              submitLabel="Update Work"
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
      <AddButton to={paths.newTask(teamId)}>Add Task</AddButton>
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
