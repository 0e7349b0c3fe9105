import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatPhone } from '@/domain/phone';
import { teamName } from '@/resources/team/team';
import { useTeam } from '@/resources/team/teamSlice';
import { useTeamId } from '@/resources/team/useTeamId';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { Fact, Facts } from '@/shared/ui/Facts';
import { Page } from '@/shared/ui/Page';
import { FixedTeamFacts } from './FixedTeamFacts';
import { TeamBoundary } from './TeamBoundary';

export default function TeamPage() {
  const teamId = useTeamId();
  const { paths } = useUnit();
  const can = useCan();
  const load = useTeam(teamId);

  const actions = (
    <>
      {can('EditTeam') && (
        <Button variant="outlined" component={Link} to={paths.editTeam(teamId)}>
          Edit
        </Button>
      )}
      <Button variant="contained" component={Link} to={paths.teamBoard(teamId)}>
        Open board
      </Button>
    </>
  );

  return (
    <Page
      title={load.data ? teamName(load.data) : 'Team'}
      back={{ to: paths.teams, label: 'Teams' }}
      action={load.data && actions}
      narrow
    >
      <TeamBoundary load={load}>
        {(team) => (
          <Facts>
            <Fact label="Description" wide>
              {team.description}
            </Fact>
            <FixedTeamFacts team={team} />
            <Fact label="E-mail">{team.emailId}</Fact>
            <Fact label="Mobile">{formatPhone(team.mobile)}</Fact>
          </Facts>
        )}
      </TeamBoundary>
    </Page>
  );
}
