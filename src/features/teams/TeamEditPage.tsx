import { Divider } from '@mui/material';
import type * as z from 'zod/mini';
import type { Team } from '@/resources/team/team';
import { updateTeam, useTeam } from '@/resources/team/teamSlice';
import { useTeamId } from '@/resources/team/useTeamId';
import { useUnit } from '@/session/useUnit';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { PhoneInput } from '@/shared/form/PhoneInput';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { Facts } from '@/shared/ui/Facts';
import { Page } from '@/shared/ui/Page';
import { FixedTeamFacts } from './FixedTeamFacts';
import { TeamBoundary } from './TeamBoundary';
import { teamEditSchema } from './teamRules';

function TeamForm({ team }: { team: Team }) {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();
  const { paths } = useUnit();
  const form = useZodForm(teamEditSchema, {
    description: team.description ?? '',
    emailId: team.emailId ?? '',
    mobile: team.mobile ?? '',
  });

  async function save(changes: z.output<typeof teamEditSchema>) {
    await dispatch(updateTeam({ ...team, ...changes })).unwrap();
    navigate(paths.team(team.identifier));
  }

  return (
    <Form form={form} label="Edit team" onSubmit={save}>
      <Facts>
        <FixedTeamFacts team={team} />
      </Facts>
      <Divider />
      <FieldGrid>
        <TextInput name="description" label="Description" optional rows={3} wide />
        <TextInput name="emailId" label="E-mail" type="email" optional />
        <PhoneInput name="mobile" label="Mobile" optional />
      </FieldGrid>
      <FormActions>
        <SubmitButton>Update</SubmitButton>
      </FormActions>
    </Form>
  );
}

export default function TeamEditPage() {
  const teamId = useTeamId();
  const { paths } = useUnit();
  return (
    <Page title="Edit team" back={{ to: paths.team(teamId), label: 'Team details' }} narrow>
      <TeamBoundary load={useTeam(teamId)}>{(team) => <TeamForm team={team} />}</TeamBoundary>
    </Page>
  );
}
