import { msg } from '@lingui/core/macro';
import { crossFieldRule, requiredSecret } from './rules';

/** Pools differ in what they demand of a password, so Cognito judges it and says what is missing. */
export const newPasswordShape = {
  password: requiredSecret(msg`Password is required`),
  confirmpassword: requiredSecret(msg`Confirm password is required`),
};

export const BLANK_NEW_PASSWORD = { password: '', confirmpassword: '' };

export const passwordsMatch = crossFieldRule<typeof BLANK_NEW_PASSWORD>(
  'confirmpassword',
  msg`Password value does not match confirm password value`,
  ({ password, confirmpassword }) => password === confirmpassword,
);
