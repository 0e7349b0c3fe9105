import { useWatch } from 'react-hook-form';
import { visibleText } from '@/domain/typedText';
import { unitIdOf } from '@/domain/unitId';
import { TextInput } from '@/shared/form/TextInput';
import { unitNameError } from './registrationRules';

function hintFor(name: string) {
  if (!name) return 'In English letters. It becomes your web address, and cannot be changed.';
  return (
    unitNameError(name) ?? (
      <>
        Your web address will be {location.host}/<strong>{unitIdOf(name)}</strong>
      </>
    )
  );
}

/** The unit's name, with a preview of the id that it gives. */
export function UnitNameInput({ label }: { label: string }) {
  const hint = hintFor(visibleText(useWatch({ name: 'name' }) as string));
  return <TextInput name="name" label={label} hint={hint} autoComplete="organization" wide />;
}
