import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { useFormContext } from 'react-hook-form';
import { GENDERS } from '@/resources/workorder/fundingRequest';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { PhoneInput } from '@/shared/form/PhoneInput';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import type { TypedRequest } from '@/widgets/requestForm/requestForm';

export function OwnerFields() {
  const { getValues, setValue } = useFormContext<TypedRequest>();

  function copyFromBusiness() {
    const { address, pincode, phoneNumber } = getValues();
    const options = { shouldDirty: true, shouldValidate: true };
    setValue('primaryOwnerAddress', `${address.trim()} ${pincode.trim()}`, options);
    setValue('primaryOwnerPhone', phoneNumber, options);
  }

  return (
    <FieldGrid>
      <TextInput name="primaryOwnerName" label={t`Owner’s name`} autoComplete="name" />
      <SelectInput name="primaryOwnerGender" label={t`Gender`} options={GENDERS} />
      <TextInput name="primaryOwnerAddress" label={t`Owner’s address`} rows={2} />
      <div>
        <PhoneInput name="primaryOwnerPhone" label={t`Owner’s phone`} />
        <Button size="small" onClick={copyFromBusiness} sx={{ mt: 0.5, ml: -1 }}>
          <Trans>Use the business’s address and phone</Trans>
        </Button>
      </div>
      <TextInput
        name="numberOfStaffs"
        label={t`Number of staff`}
        inputMode="numeric"
        hint={t`0 if you work alone`}
      />
      <TextInput
        name="websiteAddress"
        label={t`Website`}
        inputMode="url"
        autoComplete="url"
        optional
      />
    </FieldGrid>
  );
}
