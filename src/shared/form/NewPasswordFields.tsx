import { PasswordInput } from './PasswordInput';

export function NewPasswordFields({ label = 'New password' }: { label?: string }) {
  return (
    <>
      <PasswordInput
        name="password"
        label={label}
        autoComplete="new-password"
        hint="At least 8 characters, with upper and lower case, a digit and a symbol"
      />
      <PasswordInput name="confirmpassword" label="Confirm password" autoComplete="new-password" />
    </>
  );
}
