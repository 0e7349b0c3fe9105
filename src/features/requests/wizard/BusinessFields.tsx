import { t } from '@lingui/core/macro';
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
        label={t`Business name`}
        autoComplete="organization"
        wide={!children}
      />
      {children}
      <TextInput
        name="natureofBusiness"
        label={t`Nature of business`}
        hint={t`What you make, sell or do, in a line or two`}
        rows={2}
        wide
      />
      <SelectInput name="industry" label={t`Industry`} options={INDUSTRIES} />
      <SelectInput name="entityType" label={t`Entity type`} options={ENTITY_TYPES} />
      <SelectInput
        name="yearsInBusiness"
        label={t`Years in business`}
        options={YEARS_IN_BUSINESS}
      />
      <PhoneInput
        name="phoneNumber"
        label={t`Business phone`}
        hint={t`Mobile, or landline with STD code`}
      />
      <TextInput
        name="address"
        label={t`Business address`}
        autoComplete="street-address"
        rows={2}
      />
      <TextInput
        name="pincode"
        label={t`PIN code`}
        inputMode="numeric"
        autoComplete="postal-code"
      />
    </FieldGrid>
  );
}
