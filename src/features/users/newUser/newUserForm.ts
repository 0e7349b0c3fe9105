import * as z from 'zod/mini';
import { unlessEmpty } from '@/shared/form/contactRules';
import { email } from '@/shared/form/emailRule';
import { BLANK_NEW_PASSWORD, newPasswordShape } from '@/shared/form/passwordRules';
import { accountPhone } from '@/shared/form/phoneRules';
import { requiredText } from '@/shared/form/rules';

/** What is asked about someone who has no account yet. */
export const newUserShape = {
  name: requiredText('Full name'),
  email: email('E-mail'),
  phone_number: accountPhone('Phone'),
  ...newPasswordShape,
};

/** Someone who has an account needs no password, and their phone is already known. */
export const knownUserShape = {
  ...newUserShape,
  phone_number: unlessEmpty(newUserShape.phone_number),
  password: z.string(),
  confirmpassword: z.string(),
};

export type NewUser = z.output<z.ZodMiniObject<typeof newUserShape>>;

export const blankUser = (username: string): NewUser => ({
  name: '',
  email: username.includes('@') ? username : '',
  phone_number: '',
  ...BLANK_NEW_PASSWORD,
});
