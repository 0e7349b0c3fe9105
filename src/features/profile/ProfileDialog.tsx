import { msg, t } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { updateUser } from '@/resources/user/userSlice';
import type { Profile } from '@/session/profile';
import { unlessEmpty } from '@/shared/form/contactRules';
import { FormDialog } from '@/shared/form/FormDialog';
import { PhoneInput } from '@/shared/form/PhoneInput';
import { accountPhone } from '@/shared/form/phoneRules';
import { requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useEditForm } from '@/shared/form/useEditForm';
import { useAppDispatch } from '@/shared/store/hooks';

const schema = z.object({
  name: requiredText(msg`Full name is required`),
  phone_number: unlessEmpty(accountPhone(msg`Phone is required`)),
});

const toValues = ({ name, phone_number }: Profile) => ({
  name: name ?? '',
  phone_number: phone_number ?? '',
});

export function ProfileDialog({ profile, onClose }: { profile: Profile; onClose: () => void }) {
  const dispatch = useAppDispatch();
  const { form, toEdit } = useEditForm(schema, profile, toValues);

  return (
    <FormDialog
      form={form}
      title={t`Edit my profile`}
      submitLabel={t`Update`}
      onSubmit={(values) => dispatch(updateUser(toEdit(values))).unwrap()}
      onClose={onClose}
    >
      <TextInput name="name" label={t`Full name`} autoComplete="name" />
      <PhoneInput name="phone_number" label={t`Phone`} />
    </FormDialog>
  );
}
