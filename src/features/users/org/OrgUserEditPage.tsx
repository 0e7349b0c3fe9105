import * as z from 'zod/mini';
import { hasGrant } from '@/domain/policies';
import {
  addAppRole,
  removeAppRole,
  useAppRoles,
  type AppRole,
} from '@/resources/appuser/appUserSlice';
import type { OrgUser } from '@/resources/orguser/orgUser';
import { updateOrgUser, useOrgUser, useOrgUsers } from '@/resources/orguser/orgUserSlice';
import { nameOf } from '@/resources/orguser/person';
import { PersonEditFields } from '@/resources/orguser/PersonEditFields';
import { useUnit } from '@/session/useUnit';
import { Form } from '@/shared/form/Form';
import { requiredText } from '@/shared/form/rules';
import { useZodForm } from '@/shared/form/useZodForm';
import { useAppDispatch } from '@/shared/store/hooks';
import { LoadBoundary } from '@/shared/ui/LoadBoundary';
import { Page } from '@/shared/ui/Page';
import { Panel } from '@/shared/ui/Panel';
import { PersonLoader } from '../PersonLoader';
import { useRoleChange } from '../useRoleChange';
import { AppRolesInput } from './AppRolesInput';
import { OrgRolesInput } from './OrgRolesInput';
import { grantRoles, roleShape } from './orgUserForm';

const schema = z.object({ name: requiredText('Full name'), ...roleShape });

function OrgUserForm({ user, held }: { user: OrgUser; held: AppRole[] }) {
  const dispatch = useAppDispatch();
  const unit = useUnit();
  const roleChange = useRoleChange();
  const { username } = user;
  const form = useZodForm(schema, {
    name: user.name ?? '',
    roles: (user.roles ?? []).join(),
    appRoles: held.map(({ appId, role }) => `${appId}=${role}`).join(';'),
  });

  // Each call updates `held`, so a second attempt does only what is left. The org role goes last,
  // since an admin who gives it up could not make the other calls afterwards.
  async function save({ name, roles, appRoles }: z.output<typeof schema>) {
    for (const old of held) {
      if (old.role && !hasGrant(appRoles, old.appId, old.role))
        await dispatch(removeAppRole(old)).unwrap();
    }
    for (const { subject: appId, role } of appRoles) {
      const isHeld = held.some((old) => old.appId === appId && old.role === role);
      if (!isHeld) await dispatch(addAppRole({ username, appId, role })).unwrap();
    }
    await dispatch(updateOrgUser({ ...user, name, ...grantRoles(unit, roles, user) })).unwrap();
  }

  const submit = (values: z.output<typeof schema>) =>
    roleChange.apply({
      username,
      removesAdmin: Boolean(user.roles?.includes('admin')) && !values.roles.includes('admin'),
      save: () => save(values),
      doneTo: unit.paths.orgUser(username),
    });

  return (
    <Form form={form} label="User" onSubmit={submit}>
      <PersonEditFields person={user} cancelTo={unit.paths.orgUsers}>
        <OrgRolesInput />
        <AppRolesInput held={held.map(({ appId }) => appId)} />
      </PersonEditFields>
      {roleChange.dialog}
    </Form>
  );
}

function WithAppRoles({ user }: { user: OrgUser }) {
  return (
    <LoadBoundary load={useAppRoles(user.username)} what="application roles">
      {(held) => <OrgUserForm user={user} held={held} />}
    </LoadBoundary>
  );
}

export default function OrgUserEditPage() {
  const back = { to: useUnit().paths.orgUsers, label: 'Users' };
  return (
    <PersonLoader everyone={useOrgUsers()} useOne={useOrgUser} back={back}>
      {(user) => (
        <Page
          title={`Edit ${nameOf(user)}`}
          description="A change of role reaches them within a minute."
          back={back}
          narrow
        >
          <Panel>
            <WithAppRoles user={user} />
          </Panel>
        </Page>
      )}
    </PersonLoader>
  );
}
