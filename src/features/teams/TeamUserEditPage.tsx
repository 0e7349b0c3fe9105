import { msg, t } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { nameOf } from '@/resources/orguser/person';
import { updateTeamUser, type Membership } from '@/resources/team/teamUserSlice';
import { useUnit } from '@/session/useUnit';
import { Form } from '@/shared/form/Form';
import { requiredText, withMessage } from '@/shared/form/rules';
import { useEditForm } from '@/shared/form/useEditForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { PersonEditFields } from '@/widgets/people/PersonEditFields';
import { RolesInput } from './RolesInput';
import { TeamUserLoader } from './TeamUserLoader';
import { useUsersTab } from './useUsersTab';

const schema = z.object({
  name: requiredText(msg`Full name is required`),
  roles: z.array(z.string()).check(z.minLength(1, withMessage(msg`No role selected`))),
});

const toValues = ({ name, roles }: Membership) => ({ name: name ?? '', roles: roles ?? [] });

function TeamUserForm({ user, cancelTo }: { user: Membership; cancelTo: string }) {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();

  const { paths } = useUnit();
  const { form, toEdit } = useEditForm(schema, user, toValues);

  async function save(values: z.output<typeof schema>) {
    await dispatch(updateTeamUser(toEdit(values))).unwrap();
    navigate(paths.teamUser(user.teamId, user.username));
  }

  return (
    <Form form={form} label={t`Edit team user`} onSubmit={save}>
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
          title={t`Edit ${{ name: nameOf(user) }}`}
          description={t`A change of role reaches them within a minute.`}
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
