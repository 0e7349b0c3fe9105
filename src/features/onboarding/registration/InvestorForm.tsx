import { msg, t } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { formatPhone } from '@/domain/phone';
import { STATES } from '@/domain/states';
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
import { sortedByLabel } from '@/shared/ui/pickers/option';
import { AadhaarInput } from './AadhaarInput';
import { RegistrationForm } from './RegistrationForm';
import { address, unitName } from './registrationRules';
import { UnitNameInput } from './UnitNameInput';

const schema = z.object({
  name: unitName(msg`Investor name is required`),
  email: email(msg`E-mail is required`),
  phoneNumber: contactPhone(msg`Phone number is required`),
  profession: requiredText(msg`Profession is required`),
  businessvintage: choice(msg`Years in business is required`, YEARS_IN_BUSINESS),
  pancard: pan,
  aadharcard: aadhaar,
  address,
  city: requiredText(msg`City is required`),
  state: choice(msg`State is required`, STATES),
  pincode: pincode,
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
      <UnitNameInput label={t`Investor name`} />
      <TextInput name="email" label={t`E-mail`} type="email" autoComplete="email" />
      <PhoneInput name="phoneNumber" label={t`Phone number`} />
      <TextInput name="profession" label={t`Profession`} />
      <SelectInput
        name="businessvintage"
        label={t`Years in business`}
        options={YEARS_IN_BUSINESS}
      />
      <TextInput
        name="pancard"
        label={t`PAN`}
        hint={t`Never saved on this device`}
        autoComplete="off"
      />
      <AadhaarInput name="aadharcard" />
      <TextInput name="address" label={t`Address`} autoComplete="street-address" rows={2} wide />
      <TextInput name="city" label={t`City`} autoComplete="address-level2" />
      <SelectInput name="state" label={t`State`} options={sortedByLabel(STATES)} />
      <TextInput
        name="pincode"
        label={t`PIN code`}
        inputMode="numeric"
        autoComplete="postal-code"
      />
    </RegistrationForm>
  );
}
