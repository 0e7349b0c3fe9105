import * as z from 'zod/mini';
import { formatPhone } from '@/domain/phone';
import { YEARS_IN_BUSINESS } from '@/resources/workorder/businessOptions';
import type { Profile } from '@/session/profile';
import { email } from '@/shared/form/emailRule';
import { pincode } from '@/shared/form/figureRules';
import { aadhaar, pan } from '@/shared/form/identifierRules';
import { PhoneInput } from '@/shared/form/PhoneInput';
import { contactPhone } from '@/shared/form/phoneRules';
import { choice, requiredText } from '@/shared/form/rules';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { AadhaarInput } from './AadhaarInput';
import { RegistrationForm } from './RegistrationForm';
import { address, STATE_OPTIONS, unitName } from './registrationRules';
import { UnitNameInput } from './UnitNameInput';

const schema = z.object({
  name: unitName('Investor name'),
  email: email('E-mail'),
  phoneNumber: contactPhone('Phone number'),
  profession: requiredText('Profession'),
  businessvintage: choice('Years in business', YEARS_IN_BUSINESS),
  pancard: pan,
  aadharcard: aadhaar,
  address,
  city: requiredText('City'),
  state: choice('State', STATE_OPTIONS),
  pincode: pincode('PIN code'),
});

export function InvestorForm({ profile }: { profile: Profile }) {
  const form = useZodForm(schema, {
    name: '',
    email: profile.email ?? '',
    phoneNumber: formatPhone(profile.phone_number),
    profession: '',
    businessvintage: '',
    pancard: '',
    aadharcard: '',
    address: '',
    city: '',
    state: '',
    pincode: '',
  });
  return (
    <RegistrationForm form={form} orgType="inv" profile={profile}>
      <UnitNameInput label="Investor name" />
      <TextInput name="email" label="E-mail" type="email" autoComplete="email" />
      <PhoneInput name="phoneNumber" label="Phone number" />
      <TextInput name="profession" label="Profession" />
      <SelectInput name="businessvintage" label="Years in business" options={YEARS_IN_BUSINESS} />
      <TextInput name="pancard" label="PAN" hint="Never saved on this device" autoComplete="off" />
      <AadhaarInput name="aadharcard" />
      <TextInput name="address" label="Address" autoComplete="street-address" rows={2} wide />
      <TextInput name="city" label="City" autoComplete="address-level2" />
      <SelectInput name="state" label="State" options={STATE_OPTIONS} />
      <TextInput name="pincode" label="PIN code" inputMode="numeric" autoComplete="postal-code" />
    </RegistrationForm>
  );
}
