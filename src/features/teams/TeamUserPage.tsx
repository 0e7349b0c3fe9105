import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { describeRoles } from '@/resources/team/team';
import { useTeamId } from '@/resources/team/useTeamId';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { Fact, Facts } from '@/shared/ui/Facts';
import { Page } from '@/shared/ui/Page';
import { TeamUserPanel } from './TeamUserPanel';
import { useTeamUser } from './useTeamUser';
import { useUsersTab } from './useUsersTab';

export default function TeamUserPage() {
  const teamId = useTeamId();
  const { paths } = useUnit();
  const can = useCan();
  const load = useTeamUser();

  const edit = load.data && can('EditTeamUser', teamId) && (
    <Button
      variant="contained"
      component={Link}
      to={paths.editTeamUser(teamId, load.data.username)}
    >
      Edit
    </Button>
  );

  return (
    <Page title={load.data?.name || 'Team user'} back={useUsersTab()} action={edit} narrow>
      <TeamUserPanel load={load}>
        {(user) => (
          <Facts>
            <Fact label="Roles">{describeRoles(user)}</Fact>
          </Facts>
        )}
      </TeamUserPanel>
    </Page>
  );
}
