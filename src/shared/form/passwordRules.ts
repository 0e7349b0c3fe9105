import { msg } from '@lingui/core/macro';
import { crossFieldRule, requiredSecret } from './rules';

/** Password rules differ by user pool, so Cognito validates and reports what is missing. */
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
