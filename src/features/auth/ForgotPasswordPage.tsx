import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { useState } from 'react';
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
import { useAuthState } from './useAuthState';
import { VerifyFirst } from './VerifyFirst';

const schema = z.object({ username: requiredText(msg`E-mail or username is required`) });

export default function ForgotPasswordPage() {
  const form = useZodForm(schema, { username: '' });
  const { navigateWith } = useAuthState();
  const [unverified, setUnverified] = useState<string>();

  async function sendCode(typed: string) {
    const { username, delivery } = await (await loadIdentity()).sendResetCode(typed);
    if (delivery) navigateWith(paths.forgotPasswordVerification, { username, delivery });
    else setUnverified(username);
    return delivery !== undefined;
  }

  if (unverified) {
    return (
      <VerifyFirst
        username={unverified}
        onVerified={() => sendCode(unverified)}
        onBack={() => setUnverified(undefined)}
      />
    );
  }
  return (
    <AuthLayout
      title={t`Forgot your password?`}
      description={t`We will send you a code to reset it.`}
    >
      <Form
        form={form}
        label={t`Forgot password`}
        onSubmit={({ username }) => sendCode(username)}
        skipLeavePrompt
      >
        <TextInput
          name="username"
          label={t`E-mail or username`}
          type="email"
          autoComplete="username"
        />
        <FormActions>
          <SubmitButton fullWidth size="large">
            <Trans>Send code</Trans>
          </SubmitButton>
        </FormActions>
      </Form>
      <Button component={Link} to={paths.login()}>
        <Trans>Back to login</Trans>
      </Button>
    </AuthLayout>
  );
}
