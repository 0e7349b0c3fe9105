import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Divider } from '@mui/material';
import type * as z from 'zod/mini';
import { teamName, type Team } from '@/resources/team/team';
import { updateTeam } from '@/resources/team/teamSlice';
import { useUnit } from '@/session/useUnit';
import { CancelLink } from '@/shared/form/CancelLink';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { PhoneInput } from '@/shared/form/PhoneInput';
import { TextInput } from '@/shared/form/TextInput';
import { useEditForm } from '@/shared/form/useEditForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { TeamLoader } from '@/widgets/teams/TeamLoader';
import { FixedTeamFacts } from './FixedTeamFacts';
import { teamEditSchema } from './teamRules';

const toValues = (team: Team) => ({
  description: team.description ?? '',
  emailId: team.emailId ?? '',
  mobile: team.mobile ?? '',
});

function TeamForm({ team }: { team: Team }) {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();
  const { paths } = useUnit();
  const { form, toEdit } = useEditForm(teamEditSchema, team, toValues);

  async function save(values: z.output<typeof teamEditSchema>) {
    await dispatch(updateTeam(toEdit(values))).unwrap();
    navigate(paths.team(team.identifier));
  }

  return (
    <Form form={form} label={t`Edit team`} onSubmit={save}>
      <FixedTeamFacts team={team} />
      <Divider />
      <FieldGrid>
        <TextInput name="description" label={t`Description`} optional rows={3} wide />
        <TextInput name="emailId" label={t`E-mail`} type="email" optional />
        <PhoneInput name="mobile" label={t`Mobile`} optional />
      </FieldGrid>
      <FormActions>
        <CancelLink to={paths.team(team.identifier)} />
        <SubmitButton>
          <Trans>Update</Trans>
        </SubmitButton>
      </FormActions>
    </Form>
  );
}

export default function TeamEditPage() {
  const back = { to: useUnit().paths.teams, label: t`Teams` };
  return (
    <TeamLoader>
      {(team) => (
        <Page
          title={t`Edit ${{ name: teamName(team) }}`}
          description={t`Its description and contact details can be changed.`}
          back={back}
          narrow
        >
          <Panel>
            <TeamForm team={team} />
          </Panel>
        </Page>
      )}
    </TeamLoader>
  );
}
