import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import * as z from 'zod/mini';
import { loadIdentity } from '@/session/loadIdentity';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { paths } from '@/shared/paths/paths';
import { AuthLayout } from './AuthLayout';
import { useHandOver } from './useHandOver';

const schema = z.object({ username: requiredText('E-mail') });

export default function ForgotPasswordPage() {
  const form = useZodForm(schema, { username: '' });
  const { goOn } = useHandOver();

  async function sendCode({ username }: z.output<typeof schema>) {
    await (await loadIdentity()).sendResetCode(username);
    goOn(paths.forgotPasswordVerification, username);
  }

  return (
    <AuthLayout title="Forgot your password?" description="We will mail you a code to reset it.">
      <Form form={form} label="Forgot password" onSubmit={sendCode} disposable>
        <TextInput name="username" label="E-mail" type="email" autoComplete="username" />
        <FormActions>
          <SubmitButton fullWidth size="large">
            Send code
          </SubmitButton>
        </FormActions>
      </Form>
      <Button component={Link} to={paths.login()}>
        Back to login
      </Button>
    </AuthLayout>
  );
}
