import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { useFormContext } from 'react-hook-form';
import { GENDER_CODES } from '@/domain/schemes/applicant';
import { STATES } from '@/domain/states';
import { ENTITY_TYPES, INDUSTRIES, YEARS_IN_BUSINESS } from '@/resources/workorder/businessOptions';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { PhoneInput } from '@/shared/form/PhoneInput';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import { sortedByLabel } from '@/shared/ui/pickers/option';
import type { TypedReport } from '../form/reportForm';
import { NarrativeFields } from './NarrativeFields';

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
      <TextInput {...line(1)} label={t`Street`} autoComplete="address-line1" />
      <TextInput {...line(2)} label={t`Town or city`} autoComplete="address-level2" />
      <SelectInput {...line(3)} label={t`State`} options={sortedByLabel(STATES)} />
      <TextInput {...line(4)} label={t`PIN code`} inputMode="numeric" autoComplete="postal-code" />
    </>
  );
}

export function BusinessProfileFields() {
  return (
    <>
      <FieldGrid>
        <TextInput name="business.name" label={t`Business name`} autoComplete="organization" />
        <PhoneInput name="business.phoneNumber" label={t`Business phone`} />
        <TextInput
          name="business.nature"
          label={t`Nature of business`}
          hint={t`What you make, sell or do, and who buys it. The bank reads this first.`}
          rows={2}
          wide
        />
        <SelectInput name="business.industry" label={t`Industry`} options={INDUSTRIES} />
        <SelectInput
          name="business.entityType"
          label={t`Entity type`}
          hint={t`This decides the income tax`}
          options={ENTITY_TYPES}
        />
        <SelectInput
          name="business.yearsInBusiness"
          label={t`Years in business`}
          options={YEARS_IN_BUSINESS}
        />
        <TextInput
          name="business.numberOfEmployees"
          label={t`Number of employees`}
          inputMode="numeric"
          optional
        />
        <AddressFields of="business" />
      </FieldGrid>
      <NarrativeFields />
    </>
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
      <TextInput name="owner.name" label={t`Owner’s name`} autoComplete="name" />
      <TextInput name="owner.age" label={t`Age in years`} inputMode="numeric" optional />
      <SelectInput name="owner.gender" label={t`Gender`} options={GENDER_CODES} optional />
      <TextInput name="owner.edQualifications" label={t`Education`} optional />
      <PhoneInput name="owner.phoneNumber" label={t`Owner’s phone`} />
      <Button size="small" onClick={copyFromBusiness} sx={{ placeSelf: 'start', mt: { md: 3.5 } }}>
        <Trans>Use the business’s address and phone</Trans>
      </Button>
      <AddressFields of="owner" optional />
      <TextInput
        name="details.promoter.experience"
        label={t`Experience`}
        hint={t`What work or training have you done that will help this business?`}
        rows={2}
        wide
        optional
      />
    </FieldGrid>
  );
}
