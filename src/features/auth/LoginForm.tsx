import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { PasswordInput } from '@/shared/form/PasswordInput';
import { requiredSecret, requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';

const schema = z.object({
  username: requiredText(msg`E-mail or username is required`),
  password: requiredSecret(msg`Password is required`),
});

export type Credentials = z.output<typeof schema>;

const typedInto = (name: string) =>
  import.meta.env.SSR
    ? ''
    : (document.querySelector<HTMLInputElement>(`[data-prerendered] [name=${name}]`)?.value ?? '');

/** The build renders this form into HTML, where it may have been filled in before React came. */
const typedBeforeHydration = () => ({
  username: typedInto('username'),
  password: typedInto('password'),
});

interface Props {
  username?: string;
  /** Stops the username from being changed. */
  sameUser?: boolean;
  onSubmit: (credentials: Credentials) => Promise<unknown>;
  /** Shown between the fields and the button. */
  children?: ReactNode;
}

export function LoginForm({ username = '', sameUser, onSubmit, children }: Props) {
  const [typed] = useState(typedBeforeHydration);
  const form = useZodForm(schema, {
    username: typed.username || username,
    password: typed.password,
  });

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
