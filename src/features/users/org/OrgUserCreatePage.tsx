import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Button } from '@mui/material';
import { useState } from 'react';
import * as z from 'zod/mini';
import { addAppRole } from '@/resources/appuser/appUserSlice';
import type { OrgUser } from '@/resources/orguser/orgUser';
import { addOrgUser, updateOrgUser } from '@/resources/orguser/orgUserSlice';
import { useUnit } from '@/session/useUnit';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { passwordsMatch } from '@/shared/form/passwordRules';
import { SelectInput } from '@/shared/form/SelectInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { Page } from '@/shared/ui/layout/Page';
import { blankUser, knownUserShape, newUserShape } from '../newUser/newUserForm';
import { NewUserInputs } from '../newUser/NewUserInputs';
import { useCreateUser } from '../newUser/useCreateUser';
import { UsernameCheck, type CheckedUsername } from '../newUser/UsernameCheck';
import { useRoleOptions } from '../useRoleOptions';
import { useRunOnce } from '../useRunOnce';
import { AppRolesInput } from './AppRolesInput';
import { roleShape } from './orgUserForm';

const newUserSchema = z.object({ ...newUserShape, ...roleShape }).check(passwordsMatch);
const knownUserSchema = z.object({ ...knownUserShape, ...roleShape });

function AddUserForm({ username, hasAccount, startOver }: CheckedUsername) {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();
  const unit = useUnit();
  const { orgRoles } = useRoleOptions();

  const newUser = useCreateUser(username);
  const once = useRunOnce();
  const [added, setAdded] = useState<OrgUser>();
  const form = useZodForm(hasAccount ? knownUserSchema : newUserSchema, {
    ...blankUser(username),
    roles: '',
    appRoles: '',
  });

  async function add(values: z.output<typeof newUserSchema>) {
    const { name, email, phone_number, roles, appRoles } = values;
    if (!hasAccount) await newUser.create(values);
    const user = {
      username,
      name,
      ...(email && { email }),
      ...(phone_number && { phone_number }),
      roles,
    };
    // Steps are keyed by their payload, so anything corrected before a retry is sent again.
    await once(JSON.stringify(user), async () => {
      const saving = added
        ? dispatch(updateOrgUser({ original: added, changes: { name, roles } }))
        : dispatch(addOrgUser(user));
      setAdded(await saving.unwrap());
    });
    for (const { subject: appId, role } of appRoles) {
      await once(`${appId}=${role}`, () =>
        dispatch(addAppRole({ username, appId, role })).unwrap(),
      );
    }
    navigate(unit.paths.orgUsers);
  }

  return (
    <Form form={form} label={t`New user`} onSubmit={add}>
      <Alert severity="info" role="status">
        {hasAccount
          ? t`This user exists already. Add them to ${{ name: unit.name }}?`
          : t`Nobody has this username, so an account will be created. Give them the password yourself; they verify their e-mail when they first log in.`}
      </Alert>
      <NewUserInputs hasAccount={hasAccount} isSignedUp={newUser.isSignedUp} />
      <SelectInput name="roles" label={t`Org role`} options={orgRoles} />
      <AppRolesInput />
      <FormActions>
        <Button variant="outlined" onClick={startOver}>
          <Trans>No</Trans>
        </Button>
        <SubmitButton>{hasAccount ? t`Yes` : t`Add`}</SubmitButton>
      </FormActions>
    </Form>
  );
}

export default function OrgUserCreatePage() {
  const back = { to: useUnit().paths.orgUsers, label: t`Users` };
  return (
    <Page
      title={t`Add a user`}
      description={t`Start with the username, to see whether they have an account.`}
      back={back}
      narrow
    >
      <UsernameCheck>{(checked) => <AddUserForm {...checked} />}</UsernameCheck>
    </Page>
  );
}
