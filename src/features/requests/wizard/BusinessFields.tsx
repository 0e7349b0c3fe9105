import type { ReactNode } from 'react';
import { ENTITY_TYPES, INDUSTRIES, YEARS_IN_BUSINESS } from '@/resources/workorder/businessOptions';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { PhoneInput } from '@/shared/form/PhoneInput';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';

/** `children` are the fields of one kind of request, and follow the business's name. */
export function BusinessFields({ children }: { children?: ReactNode }) {
  return (
    <FieldGrid>
      <TextInput
        name="businessName"
        label="Business name"
        autoComplete="organization"
        wide={!children}
      />
      {children}
      <TextInput
        name="natureofBusiness"
        label="Nature of business"
        hint="What you make, sell or do, in a line or two"
        rows={2}
        wide
      />
      <SelectInput name="industry" label="Industry" options={INDUSTRIES} />
      <SelectInput name="entityType" label="Entity type" options={ENTITY_TYPES} />
      <SelectInput name="yearsInBusiness" label="Years in business" options={YEARS_IN_BUSINESS} />
      <PhoneInput
        name="phoneNumber"
        label="Business phone"
        hint="Mobile, or landline with STD code"
      />
      <TextInput name="address" label="Business address" autoComplete="street-address" rows={2} />
      <TextInput name="pincode" label="PIN code" inputMode="numeric" autoComplete="postal-code" />
    </FieldGrid>
  );
}
