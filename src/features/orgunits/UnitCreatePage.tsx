import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { createUnit } from '@/resources/orgunit/orgUnitSlice';
import { useUnit } from '@/session/useUnit';
import { CancelLink } from '@/shared/form/CancelLink';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { optionalText, requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { BRANCHES } from './unitKinds';
import { useUnitListLink } from './useUnitListLink';

const schema = z.object({
  name: requiredText(msg`Name is required`),
  description: optionalText(LIMITS.longTextLength),
});

export default function UnitCreatePage() {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();
  const { name } = useUnit();
  const back = useUnitListLink(BRANCHES);
  const form = useZodForm(schema, { name: '', description: '' });

  async function create(fields: z.output<typeof schema>) {
    await dispatch(createUnit(fields)).unwrap();
    navigate(back.to);
  }

  return (
    <Page
      title={t`Add a branch`}
      description={t`A branch of ${name}, with its own users, work and documents.`}
      back={back}
      narrow
    >
      <Panel>
        <Form form={form} label={t`Add a branch`} onSubmit={create}>
          <TextInput name="name" label={t`Name`} hint={t`It cannot be changed later`} />
          <TextInput name="description" label={t`Description`} rows={3} optional />
          <FormActions>
            <CancelLink to={back.to} />
            <SubmitButton>
              <Trans>Register</Trans>
            </SubmitButton>
          </FormActions>
        </Form>
      </Panel>
    </Page>
  );
}
