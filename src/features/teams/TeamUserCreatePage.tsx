import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert } from '@mui/material';
import * as z from 'zod/mini';
import type { OrgUser } from '@/resources/orguser/orgUser';
import { useOrgUsers } from '@/resources/orguser/orgUserSlice';
import { TEAM_ROLES, teamName } from '@/resources/team/team';
import { addTeamUser, useTeamUsers } from '@/resources/team/teamUserSlice';
import { CancelLink } from '@/shared/form/CancelLink';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { parsedWith, withMessage } from '@/shared/form/rules';
import { SelectInput } from '@/shared/form/SelectInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { TeamLoader } from '@/widgets/teams/TeamLoader';
import { useUsersTab } from './useUsersTab';

function TeamUserForm({ teamId, people }: { teamId: string; people: OrgUser[] }) {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();
  const usersTab = useUsersTab();
  const members = new Set(useTeamUsers(teamId).data?.map(({ username }) => username));
  const candidates = people.filter(({ username }) => !members.has(username));
  const schema = z.object({
    username: parsedWith(
      z.string(),
      (picked) => candidates.find(({ username }) => username === picked) ?? null,
      msg`No user selected`,
    ),
    role: z.string().check(z.minLength(1, withMessage(msg`No role selected`))),
  });
  const form = useZodForm(schema, { username: '', role: '' });

  async function add({ username: person, role }: z.output<typeof schema>) {
    await dispatch(addTeamUser({ teamId, person, roles: [role] })).unwrap();
    navigate(usersTab.to);
  }

  return (
    <Form form={form} label={t`Add team user`} onSubmit={add}>
      {candidates.length === 0 && (
        <Alert severity="info">
          <Trans>Everyone in this unit is already in the team.</Trans>
        </Alert>
      )}
      <FieldGrid>
        <SelectInput
          name="username"
          label={t`User`}
          options={candidates.map(({ username, name }) => ({
            value: username,
            label: name ? `${name} (${username})` : username,
          }))}
        />
        <SelectInput
          name="role"
          label={t`Role`}
          options={TEAM_ROLES}
          hint={t`A lead can add and edit the team’s users`}
        />
      </FieldGrid>
      <FormActions>
        <CancelLink to={usersTab.to} />
        <SubmitButton>
          <Trans>Create</Trans>
        </SubmitButton>
      </FormActions>
    </Form>
  );
}

export default function TeamUserCreatePage() {
  const people = useOrgUsers();
  const back = useUsersTab();
  return (
    <TeamLoader>
      {(team) => (
        <Page
          title={t`Add team user`}
          description={t`Bring someone from this unit into ${{ name: teamName(team) }}.`}
          back={back}
          narrow
        >
          <Panel>
            <LoadBoundary load={people} errorTitle={t`Could not load users`}>
              {(loaded) => <TeamUserForm teamId={team.identifier} people={loaded} />}
            </LoadBoundary>
          </Panel>
        </Page>
      )}
    </TeamLoader>
  );
}
