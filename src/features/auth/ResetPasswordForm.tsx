import * as z from 'zod/mini';
import { loadIdentity } from '@/session/loadIdentity';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { useZodForm } from '@/shared/form/useZodForm';
import {
  BLANK_NEW_PASSWORD,
  newPasswordShape,
  passwordsMatch,
  verificationCode,
} from './accountRules';
import { CodeField } from './CodeField';
import { NewPasswordFields } from './NewPasswordFields';

const schema = z.object({ code: verificationCode, ...newPasswordShape }).check(passwordsMatch);

interface Props {
  username: string;
  onReset: (password: string) => unknown;
}

export function ResetPasswordForm({ username, onReset }: Props) {
  const form = useZodForm(schema, { code: '', ...BLANK_NEW_PASSWORD });

  async function reset({ code, password }: z.output<typeof schema>) {
    await (await loadIdentity()).resetPassword(username, code, password);
    await onReset(password);
  }

  return (
    <Form form={form} label="Reset your password" onSubmit={reset} disposable>
      <CodeField onResend={async () => (await loadIdentity()).sendResetCode(username)} />
      <NewPasswordFields />
      <FormActions>
        <SubmitButton fullWidth size="large">
          Reset password
        </SubmitButton>
      </FormActions>
    </Form>
  );
}
