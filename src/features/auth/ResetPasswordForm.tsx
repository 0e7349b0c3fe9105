import * as z from 'zod/mini';
import { visibleText } from '@/domain/typedText';
import { loadIdentity } from '@/session/loadIdentity';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { NewPasswordFields } from '@/shared/form/NewPasswordFields';
import { BLANK_NEW_PASSWORD, newPasswordShape, passwordsMatch } from '@/shared/form/passwordRules';
import { requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { CodeField } from './CodeField';
import type { Credentials } from './LoginForm';
import { verificationCode } from './verificationCode';

const schema = z
  .object({ username: requiredText('E-mail'), code: verificationCode, ...newPasswordShape })
  .check(passwordsMatch);

interface Props {
  /** Empty when it is not known, as when the mail is read on another device. */
  username: string;
  onReset: (credentials: Credentials) => unknown;
}

export function ResetPasswordForm({ username, onReset }: Props) {
  const form = useZodForm(schema, { username, code: '', ...BLANK_NEW_PASSWORD });

  async function reset({ username, code, password }: z.output<typeof schema>) {
    await (await loadIdentity()).resetPassword(username, code, password);
    await onReset({ username, password });
  }

  async function resend() {
    const typed = visibleText(form.getValues('username'));
    if (!typed) throw new Error('Enter your e-mail first.');
    await (await loadIdentity()).sendResetCode(typed);
  }

  return (
    <Form form={form} label="Reset your password" onSubmit={reset} disposable>
      <TextInput name="username" label="E-mail" type="email" autoComplete="username" />
      <CodeField onResend={resend} />
      <NewPasswordFields />
      <FormActions>
        <SubmitButton fullWidth size="large">
          Reset password
        </SubmitButton>
      </FormActions>
    </Form>
  );
}
