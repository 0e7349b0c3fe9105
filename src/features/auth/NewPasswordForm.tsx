import * as z from 'zod/mini';
import type { LoginStep } from '@/session/identity';
import { loadIdentity } from '@/session/loadIdentity';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { NewPasswordFields } from '@/shared/form/NewPasswordFields';
import { BLANK_NEW_PASSWORD, newPasswordShape, passwordsMatch } from '@/shared/form/passwordRules';
import { useZodForm } from '@/shared/form/useZodForm';

const schema = z.object(newPasswordShape).check(passwordsMatch);

interface Props {
  onChosen: (next: LoginStep, password: string) => Promise<void>;
}

/** Replaces a temporary password in the middle of a login. */
export function NewPasswordForm({ onChosen }: Props) {
  const form = useZodForm(schema, BLANK_NEW_PASSWORD);

  async function choose({ password }: z.output<typeof schema>) {
    await onChosen(await (await loadIdentity()).chooseNewPassword(password), password);
  }

  return (
    <Form form={form} label="Choose your password" onSubmit={choose} disposable>
      <NewPasswordFields />
      <FormActions>
        <SubmitButton fullWidth size="large">
          Save password
        </SubmitButton>
      </FormActions>
    </Form>
  );
}
