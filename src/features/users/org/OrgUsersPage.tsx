import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMemo } from 'react';
import type { OrgUser } from '@/resources/orguser/orgUser';
import { useOrgUsers } from '@/resources/orguser/orgUserSlice';
import { useUnit } from '@/session/useUnit';
import { AddButton } from '@/shared/ui/buttons/AddButton';
import { Page } from '@/shared/ui/layout/Page';
import type { Column } from '@/shared/ui/table/column';
import { PeopleTable } from '@/widgets/people/PeopleTable';
import { useRoleOptions } from '../useRoleOptions';

export default function OrgUsersPage() {
  const { name, paths } = useUnit();
  const load = useOrgUsers();
  const { describeOrgRoles } = useRoleOptions();
  const roles = useMemo<Column<OrgUser>>(
    () => ({
      id: 'roles',
      header: msg`Roles`,
      text: (user) => describeOrgRoles(user.roles),
      width: 110,
    }),
    [describeOrgRoles],
  );
  return (
    <Page
      title={t`Users`}
      description={t`The people who work in ${name}.`}
      action={
        <AddButton to={paths.newOrgUser}>
          <Trans>Add a user</Trans>
        </AddButton>
      }
    >
      <PeopleTable
        load={load}
        column={roles}
        detailsLink={paths.orgUser}
        editLink={paths.editOrgUser}
      />
    </Page>
  );
}
