import { Button } from '@mui/material';
import { useFormContext } from 'react-hook-form';
import { GENDER_NAMES } from '@/domain/projectReport/inputs';
import { ENTITY_TYPES, INDUSTRIES, YEARS_IN_BUSINESS } from '@/resources/workorder/businessOptions';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { PhoneInput } from '@/shared/form/PhoneInput';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import { STATE_OPTIONS, type TypedReport } from '../reportForm';

const GENDERS = Object.entries(GENDER_NAMES).map(([value, label = value]) => ({ value, label }));

const CONTACT_FIELDS = [
  'phoneNumber',
  'addressLine1',
  'addressLine2',
  'addressLine3',
  'addressLine4',
] as const;

function AddressFields({ of, optional }: { of: 'business' | 'owner'; optional?: boolean }) {
  const line = (number: number) => ({ name: `${of}.addressLine${number}`, optional });
  return (
    <>
      <TextInput {...line(1)} label="Street" autoComplete="address-line1" />
      <TextInput {...line(2)} label="Town or city" autoComplete="address-level2" />
      <SelectInput {...line(3)} label="State" options={STATE_OPTIONS} />
      <TextInput {...line(4)} label="PIN code" inputMode="numeric" autoComplete="postal-code" />
    </>
  );
}

export function BusinessProfileFields() {
  return (
    <FieldGrid>
      <TextInput name="business.name" label="Business name" autoComplete="organization" />
      <PhoneInput name="business.phoneNumber" label="Business phone" />
      <TextInput
        name="business.nature"
        label="Nature of business"
        hint="What you make, sell or do, and who buys it. The bank reads this first."
        rows={2}
        wide
      />
      <SelectInput name="business.industry" label="Industry" options={INDUSTRIES} />
      <SelectInput
        name="business.entityType"
        label="Entity type"
        hint="This decides the income tax"
        options={ENTITY_TYPES}
      />
      <SelectInput
        name="business.yearsInBusiness"
        label="Years in business"
        options={YEARS_IN_BUSINESS}
      />
      <TextInput
        name="business.numberOfEmployees"
        label="Number of employees"
        inputMode="numeric"
        optional
      />
      <AddressFields of="business" />
    </FieldGrid>
  );
}

export function OwnerProfileFields() {
  const { getValues, setValue } = useFormContext<TypedReport>();

  function copyFromBusiness() {
    const options = { shouldDirty: true, shouldValidate: true };
    for (const field of CONTACT_FIELDS) {
      setValue(`owner.${field}`, getValues(`business.${field}`), options);
    }
  }

  return (
    <FieldGrid>
      <TextInput name="owner.name" label="Owner’s name" autoComplete="name" />
      <TextInput name="owner.age" label="Age in years" inputMode="numeric" optional />
      <SelectInput name="owner.gender" label="Gender" options={GENDERS} optional />
      <TextInput name="owner.edQualifications" label="Education" optional />
      <PhoneInput name="owner.phoneNumber" label="Owner’s phone" />
      <Button size="small" onClick={copyFromBusiness} sx={{ placeSelf: 'start', mt: { md: 3.5 } }}>
        Use the business’s address and phone
      </Button>
      <AddressFields of="owner" optional />
    </FieldGrid>
  );
}
