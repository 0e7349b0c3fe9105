import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import * as z from 'zod/mini';
import { translate, type Translatable } from '@/domain/i18n';
import type { Login } from '@/session/identity';
import { loadIdentity } from '@/session/loadIdentity';
import { email } from '@/shared/form/emailRule';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { NewPasswordFields } from '@/shared/form/NewPasswordFields';
import { BLANK_NEW_PASSWORD, newPasswordShape, passwordsMatch } from '@/shared/form/passwordRules';
import { accountPhone } from '@/shared/form/phoneRules';
import { requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';

interface Attribute {
  label: Translatable;
  type?: string;
  rule?: (ifEmpty: Translatable) => z.ZodMiniType<string, string>;
}

/** The attributes that pools commonly require. Any other is asked for under its own name. */
const ATTRIBUTES: Partial<Record<string, Attribute>> = {
  name: { label: msg`Full name`, rule: () => requiredText(msg`Full name is required`) },
  given_name: { label: msg`First name` },
  family_name: { label: msg`Last name` },
  email: { label: msg`E-mail`, type: 'email', rule: email },
  phone_number: { label: msg`Phone number`, type: 'tel', rule: accountPhone },
  address: { label: msg`Address` },
  gender: { label: msg`Gender` },
  birthdate: { label: msg`Date of birth`, type: 'date' },
};

interface Props {
  login: Login;
  onChosen: (next: Login, password: string) => Promise<void>;
}

/** Replaces a temporary password in the middle of a login, and fills in what the account lacks. */
export function NewPasswordForm({ login, onChosen }: Props) {
  const missing = (login.missingAttributes ?? []).map((name) => ({
    name,
    label: name,
    rule: requiredText,
    ...ATTRIBUTES[name],
  }));
  const rules = Object.fromEntries(
    missing.map(({ name, rule }) => [name, rule(msg`This is required`)]),
  );
  const schema = z
    .object({ attributes: z.object(rules), ...newPasswordShape })
    .check(passwordsMatch);
  const form = useZodForm(schema, {
    attributes: Object.fromEntries(missing.map(({ name }) => [name, ''])),
    ...BLANK_NEW_PASSWORD,
  });

  async function choose({ password, attributes }: z.output<typeof schema>) {
    const identity = await loadIdentity();
    await onChosen(await identity.chooseNewPassword(login, password, attributes), password);
  }

  return (
    <Form form={form} label={t`Choose your password`} onSubmit={choose} skipLeavePrompt>
      {missing.map(({ name, label, type }) => (
        <TextInput key={name} name={`attributes.${name}`} label={translate(label)} type={type} />
      ))}
      <NewPasswordFields />
      <FormActions>
        <SubmitButton fullWidth size="large">
          <Trans>Save password</Trans>
        </SubmitButton>
      </FormActions>
    </Form>
  );
}
