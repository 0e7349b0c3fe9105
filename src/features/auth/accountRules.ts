import * as z from 'zod/mini';
import { normaliseTyped } from '@/domain/typedText';
import { acrossFields, requiredSecret, requiredText } from '@/shared/form/rules';

/** Codes are pasted from mail, often with a space in the middle. */
export const verificationCode = z.pipe(
  requiredText('Verification code'),
  z.transform((typed) => normaliseTyped(typed).replaceAll(' ', '')),
);

/** Pools differ in what they demand of a password, so Cognito judges it and says what is missing. */
export const newPasswordShape = {
  password: requiredSecret('Password'),
  confirmpassword: requiredSecret('Confirm password'),
};

export const BLANK_NEW_PASSWORD = { password: '', confirmpassword: '' };

export const passwordsMatch = acrossFields<typeof BLANK_NEW_PASSWORD>(
  'confirmpassword',
  'Password value does not match confirm password value',
  ({ password, confirmpassword }) => password === confirmpassword,
);
