import * as z from 'zod/mini';
import { email } from '@/shared/form/emailRule';
import { BLANK_NEW_PASSWORD, newPasswordShape } from '@/shared/form/passwordRules';
import { accountPhone } from '@/shared/form/phoneRules';
import { requiredText } from '@/shared/form/rules';

/** What is asked about someone who has no account yet. */
export const newUserShape = {
  name: requiredText('Full name'),
  email: email('E-mail').check(z.toLowerCase()),
  phone_number: accountPhone('Phone'),
  ...newPasswordShape,
};

/** Someone who has an account needs no password, and keeps their own e-mail and phone. */
export const knownUserShape = {
  ...newUserShape,
  email: z.string(),
  phone_number: z.string(),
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
