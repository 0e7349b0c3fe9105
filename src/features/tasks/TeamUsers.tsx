import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import PersonAddOutlined from '@mui/icons-material/PersonAddOutlined';
import { Button } from '@mui/material';
import { useMemo } from 'react';
import { Link } from 'react-router-dom';
import { describeRoles, type TeamUser } from '@/resources/team/team';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import type { Load } from '@/shared/store/load';
import type { Column } from '@/shared/ui/table/column';
import { PeopleTable } from '@/widgets/people/PeopleTable';

const ROLES: Column<TeamUser> = {
  id: 'roles',
  header: msg`Roles`,
  text: describeRoles,
  width: 130,
};

export function TeamUsers({ teamId, load }: { teamId: string; load: Load<TeamUser[]> }) {
  const { paths } = useUnit();
  const can = useCan();
  const [detailsLink, editLink] = useMemo(
    () =>
      [
        (username: string) => paths.teamUser(teamId, username),
        (username: string) => paths.editTeamUser(teamId, username),
      ] as const,
    [paths, teamId],
  );

  return (
    <PeopleTable
      load={load}
      column={ROLES}
      detailsLink={detailsLink}
      editLink={can('EditTeamUser', teamId) ? editLink : undefined}
      emptyHint={t`An admin or the team’s lead can add people from this unit.`}
      paramPrefix="users-"
    >
      {can('CreateTeamUser', teamId) && (
        <Button
          variant="outlined"
          startIcon={<PersonAddOutlined />}
          component={Link}
          to={paths.newTeamUser(teamId)}
          sx={{ ml: 'auto' }}
        >
          <Trans>Add user</Trans>
        </Button>
      )}
    </PeopleTable>
  );
}
