import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import PersonAddOutlined from '@mui/icons-material/PersonAddOutlined';
import { Button, Link as TextLink } from '@mui/material';
import { useMemo } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { formatPhone } from '@/domain/phone';
import { describeRoles, type TeamUser } from '@/resources/team/team';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import type { Load } from '@/shared/store/useLoad';
import { EmptyState } from '@/shared/ui/EmptyState';
import { LoadBoundary } from '@/shared/ui/LoadBoundary';
import { TableSkeleton } from '@/shared/ui/Skeletons';
import type { Column } from '@/shared/ui/table/column';
import { DataTable } from '@/shared/ui/table/DataTable';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';

const nameOf = (user: TeamUser) => user.name || user.username;

/** A link in a row goes its own way, not the row's. */
const keepFromRow = (event: { stopPropagation: () => void }) => event.stopPropagation();

function useColumns(teamId: string) {
  const { paths } = useUnit();
  const canEdit = useCan()('EditTeamUser', teamId);
  return useMemo(() => {
    const columns: Column<TeamUser>[] = [
      {
        id: 'name',
        header: 'Name',
        text: nameOf,
        render: (user) => (
          <TextLink
            component={Link}
            to={paths.teamUser(teamId, user.username)}
            onClick={keepFromRow}
            color="inherit"
            underline="hover"
            noWrap
          >
            {nameOf(user)}
          </TextLink>
        ),
        primary: true,
      },
      {
        id: 'username',
        header: 'Username',
        text: (user) => user.username,
        flex: 1.2,
        secondary: true,
      },
      { id: 'email', header: 'E-mail', text: (user) => user.email, flex: 1.2, secondary: true },
      {
        id: 'mobile',
        header: 'Mobile',
        text: (user) => formatPhone(user.phone_number),
        secondary: true,
      },
      { id: 'roles', header: 'Roles', text: describeRoles, flex: 0.8 },
    ];
    const edit: Column<TeamUser> = {
      id: 'edit',
      header: 'Edit',
      text: () => '',
      render: (user) => (
        <Button
          component={Link}
          to={paths.editTeamUser(teamId, user.username)}
          onClick={keepFromRow}
          size="small"
          aria-label={`Edit ${nameOf(user)}`}
        >
          Edit
        </Button>
      ),
      width: 80,
    };
    return canEdit ? [...columns, edit] : columns;
  }, [paths, teamId, canEdit]);
}

export function TeamUsers({ teamId, load }: { teamId: string; load: Load<TeamUser[]> }) {
  const navigate = useNavigate();
  const { paths } = useUnit();
  const can = useCan();
  const columns = useColumns(teamId);

  return (
    <>
      <Toolbar>
        <SearchBox label="Search team users" paramPrefix="users-" />
        {can('CreateTeamUser', teamId) && (
          <Button
            variant="outlined"
            startIcon={<PersonAddOutlined />}
            component={Link}
            to={paths.newTeamUser(teamId)}
            sx={{ ml: 'auto' }}
          >
            Add User
          </Button>
        )}
      </Toolbar>
      <LoadBoundary
        load={load}
        what="team users"
        skeleton={<TableSkeleton />}
        empty={
          <EmptyState
            icon={GroupsOutlined}
            title="No users found"
            hint="An admin or the team’s lead can add people from this unit."
          />
        }
      >
        {(users) => (
          <DataTable
            label="team users"
            rows={users}
            columns={columns}
            paramPrefix="users-"
            getRowId={(user) => user.username}
            onOpen={(user) => void navigate(paths.teamUser(teamId, user.username))}
          />
        )}
      </LoadBoundary>
    </>
  );
}
