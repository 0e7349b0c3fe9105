import * as z from 'zod/mini';
import { formatPhone } from '@/domain/phone';
import { unitIdOf } from '@/domain/unitId';
import type { Profile } from '@/session/profile';
import { email } from '@/shared/form/emailRule';
import { gstin } from '@/shared/form/identifierRules';
import { PhoneInput } from '@/shared/form/PhoneInput';
import { contactPhone } from '@/shared/form/phoneRules';
import { choice, requiredText } from '@/shared/form/rules';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { optionsOf } from '@/shared/ui/pickers/option';
import { BranchFields } from './BranchFields';
import { RegistrationForm } from './RegistrationForm';
import { address, STATE_OPTIONS, unitName } from './registrationRules';
import { UnitNameInput } from './UnitNameInput';

const AGENCIES = optionsOf(['Government agency', 'Private']);

const schema = z.pipe(
  z.object({
    name: unitName('Incubator name'),
    legalName: requiredText('Legal name'),
    agency: choice('Agency', AGENCIES),
    GSTNumber: gstin,
    officialMail: email('Official e-mail'),
    phoneNumber: contactPhone('Mobile number'),
    landphoneNumber: contactPhone('Landline number'),
    address,
    state: choice('State', STATE_OPTIONS),
    branches: z.array(z.object({ place: requiredText('Branch') })),
  }),
  z.transform((values) => ({
    ...values,
    branches: values.branches.map(({ place }) => place),
    type: 'inc',
    ouid: unitIdOf(values.name),
  })),
);

export function IncubatorForm({ profile }: { profile: Profile }) {
  const form = useZodForm(schema, {
    name: '',
    legalName: '',
    agency: '',
    GSTNumber: '',
    officialMail: profile.email ?? '',
    phoneNumber: formatPhone(profile.phone_number),
    landphoneNumber: '',
    address: '',
    state: '',
    branches: [{ place: '' }],
  });
  return (
    <RegistrationForm form={form} orgType="inc" profile={profile}>
      <UnitNameInput label="Incubator name" />
      <TextInput name="legalName" label="Legal name" />
      <SelectInput name="agency" label="Agency" options={AGENCIES} />
      <TextInput name="GSTNumber" label="GST number" autoComplete="off" />
      <TextInput name="officialMail" label="Official e-mail" type="email" autoComplete="email" />
      <PhoneInput name="phoneNumber" label="Mobile number" />
      <PhoneInput name="landphoneNumber" label="Landline number" hint="With its STD code" />
      <TextInput name="address" label="Address" autoComplete="street-address" rows={2} />
      <SelectInput name="state" label="State" options={STATE_OPTIONS} />
      <BranchFields />
    </RegistrationForm>
  );
}
