import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useEffect, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { loadIdentity } from '@/session/loadIdentity';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { PasswordInput } from '@/shared/form/PasswordInput';
import { requiredSecret, requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useAfterPaint } from '@/shared/hooks/useAfterPaint';

const schema = z.object({
  username: requiredText(msg`E-mail or username is required`),
  password: requiredSecret(msg`Password is required`),
});

export type Credentials = z.output<typeof schema>;

interface Props {
  username?: string;
  /** Stops the username from being changed. */
  sameUser?: boolean;
  onSubmit: (credentials: Credentials) => Promise<unknown>;
  /** Shown between the fields and the button. */
  children?: ReactNode;
}

export function LoginForm({ username = '', sameUser, onSubmit, children }: Props) {
  const form = useZodForm(schema, { username, password: '' });

  // Amplify downloads while the user types. If that fails, submitting says so.
  const isPainted = useAfterPaint();
  useEffect(() => {
    if (isPainted) loadIdentity().catch(() => undefined);
  }, [isPainted]);

  return (
    <Form form={form} label={t`Login`} onSubmit={onSubmit} skipLeavePrompt>
      <TextInput
        name="username"
        label={t`E-mail or username`}
        type="email"
        autoComplete="username"
        readOnly={sameUser}
      />
      <PasswordInput name="password" label={t`Password`} autoComplete="current-password" />
      {children}
      <FormActions>
        <SubmitButton fullWidth size="large">
          <Trans>Login</Trans>
        </SubmitButton>
      </FormActions>
    </Form>
  );
}
