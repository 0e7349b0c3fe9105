import * as z from 'zod/mini';
import { nameOf } from '@/resources/orguser/person';
import { PersonEditFields } from '@/resources/orguser/PersonEditFields';
import type { TeamUser } from '@/resources/team/team';
import { updateTeamUser } from '@/resources/team/teamUserSlice';
import { useTeamId } from '@/resources/team/useTeamId';
import { useUnit } from '@/session/useUnit';
import { Form } from '@/shared/form/Form';
import { requiredText } from '@/shared/form/rules';
import { useZodForm } from '@/shared/form/useZodForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { Page } from '@/shared/ui/Page';
import { Panel } from '@/shared/ui/Panel';
import { RolesInput } from './RolesInput';
import { TeamUserLoader } from './TeamUserLoader';
import { useUsersTab } from './useUsersTab';

const schema = z.object({
  name: requiredText('Full name'),
  roles: z.array(z.string()).check(z.minLength(1, 'No role selected')),
});

function TeamUserForm({ user, cancelTo }: { user: TeamUser; cancelTo: string }) {
  const { username, name, roles } = user;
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
      <PersonEditFields person={user} cancelTo={cancelTo}>
        <RolesInput />
      </PersonEditFields>
    </Form>
  );
}

export default function TeamUserEditPage() {
  const back = useUsersTab();
  return (
    <TeamUserLoader>
      {(user) => (
        <Page
          title={`Edit ${nameOf(user)}`}
          description="A change of role reaches them within a minute."
          back={back}
          narrow
        >
          <Panel>
            <TeamUserForm user={user} cancelTo={back.to} />
          </Panel>
        </Page>
      )}
    </TeamUserLoader>
  );
}
