import * as z from 'zod/mini';
import { hasGrant, parseUnitGrants } from '@/domain/policies';
import { nameOf } from '@/resources/orguser/person';
import { PersonEditFields } from '@/resources/orguser/PersonEditFields';
import { updateUser, useUserProfile, useUsers } from '@/resources/user/userSlice';
import type { Profile } from '@/session/profile';
import { useUnit } from '@/session/useUnit';
import { Form } from '@/shared/form/Form';
import { requiredText } from '@/shared/form/rules';
import { useZodForm } from '@/shared/form/useZodForm';
import { useAppDispatch } from '@/shared/store/hooks';
import { Page } from '@/shared/ui/Page';
import { Panel } from '@/shared/ui/Panel';
import { PersonLoader } from '../PersonLoader';
import { useRoleChange } from '../useRoleChange';
import { PoliciesInput } from './PoliciesInput';

const schema = z.object({ name: requiredText('Full name'), policies: z.string() });

function UserForm({ user }: { user: Profile }) {
  const dispatch = useAppDispatch();
  const { paths } = useUnit();
  const roleChange = useRoleChange();
  const before = (user.policies ?? []).join(';');
  const form = useZodForm(schema, { name: user.name ?? '', policies: before });

  const submit = ({ name, policies }: z.output<typeof schema>) =>
    roleChange.apply({
      username: user.username,
      removesAdmin: parseUnitGrants(before).some(
        ({ subject, role }) =>
          role === 'admin' && !hasGrant(parseUnitGrants(policies), subject, role),
      ),
      save: () =>
        dispatch(
          updateUser({ ...user, name, policies: policies.split(';').filter(Boolean) }),
        ).unwrap(),
      doneTo: paths.user(user.username),
    });

  return (
    <Form form={form} label="User" onSubmit={submit}>
      <PersonEditFields person={user} cancelTo={paths.authenticatedUsers}>
        <PoliciesInput />
      </PersonEditFields>
      {roleChange.dialog}
    </Form>
  );
}

export default function UserEditPage() {
  const back = { to: useUnit().paths.authenticatedUsers, label: 'Authenticated users' };
  return (
    <PersonLoader everyone={useUsers()} useOne={useUserProfile} back={back}>
      {(user) => (
        <Page
          title={`Edit ${nameOf(user)}`}
          description="A change of policy reaches them within a minute."
          back={back}
          narrow
        >
          <Panel>
            <UserForm user={user} />
          </Panel>
        </Page>
      )}
    </PersonLoader>
  );
}
