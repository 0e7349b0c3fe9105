import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Chip } from '@mui/material';
import { useUsers } from '@/resources/user/userSlice';
import type { Profile } from '@/session/profile';
import { useUnit } from '@/session/useUnit';
import { AddButton } from '@/shared/ui/buttons/AddButton';
import { Page } from '@/shared/ui/layout/Page';
import type { Column } from '@/shared/ui/table/column';
import { PeopleTable } from '@/widgets/people/PeopleTable';
import { statusOf } from './describeUser';

const STATUS: Column<Profile> = {
  id: 'status',
  header: msg`Status`,
  text: statusOf,
  render: (user) => (
    <Chip
      label={statusOf(user) || t`Unknown`}
      color={user.cognitoStatus === 'CONFIRMED' ? 'success' : 'warning'}
    />
  ),
  width: 124,
};

export default function UsersPage() {
  const { paths } = useUnit();
  return (
    <Page
      title={t`Authenticated users`}
      description={t`Everyone who has an account on the platform.`}
      action={
        <AddButton to={paths.newUser}>
          <Trans>Sign up a new user</Trans>
        </AddButton>
      }
    >
      <PeopleTable
        load={useUsers()}
        column={STATUS}
        detailsLink={paths.user}
        editLink={paths.editUser}
      />
    </Page>
  );
}
