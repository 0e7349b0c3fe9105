import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type * as z from 'zod/mini';
import { registerTeam } from '@/resources/team/teamSlice';
import { useUnit } from '@/session/useUnit';
import { CancelLink } from '@/shared/form/CancelLink';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { newTeamSchema } from './teamRules';

export default function TeamCreatePage() {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();
  const { paths } = useUnit();
  const form = useZodForm(newTeamSchema, { name: '', description: '' });

  async function register(fields: z.output<typeof newTeamSchema>) {
    await dispatch(registerTeam(fields)).unwrap();
    navigate(paths.teams);
  }

  return (
    <Page
      title={t`Add a team`}
      description={t`Add its people from the team’s board afterwards.`}
      back={{ to: paths.teams, label: t`Teams` }}
      narrow
    >
      <Panel>
        <Form form={form} label={t`Add a team`} onSubmit={register}>
          <TextInput
            name="name"
            label={t`Name`}
            hint={t`It cannot be changed later`}
            autoComplete="off"
          />
          <TextInput name="description" label={t`Description`} optional rows={3} />
          <FormActions>
            <CancelLink to={paths.teams} />
            <SubmitButton>
              <Trans>Register</Trans>
            </SubmitButton>
          </FormActions>
        </Form>
      </Panel>
    </Page>
  );
}
