import { t } from '@lingui/core/macro';
import { PasswordInput } from './PasswordInput';

export function NewPasswordFields({ label = t`New password` }: { label?: string }) {
  return (
    <>
      <PasswordInput
        name="password"
        label={label}
        autoComplete="new-password"
        hint={t`At least 8 characters, with upper and lower case, a digit and a symbol`}
      />
      <PasswordInput
        name="confirmpassword"
        label={t`Confirm password`}
        autoComplete="new-password"
      />
    </>
  );
}
