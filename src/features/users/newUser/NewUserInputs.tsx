import { t } from '@lingui/core/macro';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { NewPasswordFields } from '@/shared/form/NewPasswordFields';
import { TextInput } from '@/shared/form/TextInput';

interface Props {
  hasAccount: boolean;
  /** True once this form has created the account, so the contact details and password are fixed. */
  isSignedUp: boolean;
}

/** Autofill is off: the browser would offer the admin's own details. */
export function NewUserInputs({ hasAccount, isSignedUp }: Props) {
  const isSettled = hasAccount || isSignedUp;
  const hint = hasAccount && t`Stays as it is in their account`;
  return (
    <FieldGrid>
      <TextInput name="name" label={t`Full name`} autoComplete="off" wide />
      <TextInput
        name="email"
        label={t`E-mail`}
        type="email"
        readOnly={isSettled}
        hint={hint}
        autoComplete="off"
      />
      <TextInput
        name="phone_number"
        label={t`Phone`}
        type="tel"
        readOnly={isSettled}
        hint={hint}
        autoComplete="off"
      />
      {!isSettled && <NewPasswordFields label={t`Password`} />}
    </FieldGrid>
  );
}
