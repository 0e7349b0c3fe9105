import * as z from 'zod/mini';
import type { TeamUser } from '@/resources/team/team';
import { updateTeamUser } from '@/resources/team/teamUserSlice';
import { useTeamId } from '@/resources/team/useTeamId';
import { useUnit } from '@/session/useUnit';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { Page } from '@/shared/ui/Page';
import { RolesInput } from './RolesInput';
import { TeamUserPanel } from './TeamUserPanel';
import { useTeamUser } from './useTeamUser';
import { useUsersTab } from './useUsersTab';

const schema = z.object({
  name: requiredText('A name'),
  roles: z.array(z.string()).check(z.minLength(1, 'No role selected')),
});

function TeamUserForm({ user: { username, name, roles } }: { user: TeamUser }) {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();
  const teamId = useTeamId();
  const { paths } = useUnit();
  const form = useZodForm(schema, { name: name ?? '', roles: roles ?? [] });

  async function save(changes: z.output<typeof schema>) {
    await dispatch(updateTeamUser({ teamId, username, ...changes })).unwrap();
    navigate(paths.teamUser(teamId, username));
  }

  return (
    <Form form={form} label="Edit team user" onSubmit={save}>
      <FieldGrid>
        <TextInput name="name" label="Name" autoComplete="off" />
        <RolesInput />
      </FieldGrid>
      <FormActions>
        <SubmitButton>Update</SubmitButton>
      </FormActions>
    </Form>
  );
}

export default function TeamUserEditPage() {
  return (
    <Page title="Edit team user" back={useUsersTab()} narrow>
      <TeamUserPanel load={useTeamUser()}>{(user) => <TeamUserForm user={user} />}</TeamUserPanel>
    </Page>
  );
}
