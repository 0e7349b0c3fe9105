import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { email } from '@/shared/form/emailRule';
import { BLANK_NEW_PASSWORD, newPasswordShape } from '@/shared/form/passwordRules';
import { accountPhone } from '@/shared/form/phoneRules';
import { requiredText } from '@/shared/form/rules';

/** What is asked about someone who has no account yet. */
export const newUserShape = {
  name: requiredText(msg`Full name is required`),
  email: email(msg`E-mail is required`).check(z.toLowerCase()),
  phone_number: accountPhone(msg`Phone is required`),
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
