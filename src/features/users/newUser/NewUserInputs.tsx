import { FieldGrid } from '@/shared/form/FieldGrid';
import { NewPasswordFields } from '@/shared/form/NewPasswordFields';
import { TextInput } from '@/shared/form/TextInput';

/** Autofill is off: the browser would offer the admin's own details. */
export function NewUserInputs({ hasAccount }: { hasAccount: boolean }) {
  return (
    <FieldGrid>
      <TextInput name="name" label="Full name" autoComplete="off" wide />
      <TextInput name="email" label="E-mail" type="email" autoComplete="off" />
      <TextInput
        name="phone_number"
        label="Phone"
        type="tel"
        autoComplete="off"
        optional={hasAccount}
      />
      {!hasAccount && <NewPasswordFields label="Password" />}
    </FieldGrid>
  );
}
