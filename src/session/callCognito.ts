import { msg } from '@lingui/core/macro';
import type { Translatable } from '@/domain/i18n';
import { ApiError, kindOfStatus, TIMEOUT_MS } from '@/shared/http/failure';

export const hasErrorName = (error: unknown, ...names: string[]) =>
  names.includes((Object(error) as Error).name);

const TOO_OFTEN = msg`There have been too many tries. Wait a while, and try again.`;

/** Our messages for Cognito's exceptions, by exception name. */
const WORDING: Partial<Record<string, Translatable>> = {
  NotAuthorizedException: msg`This is not allowed for your account. Contact support.`,
  UserNotFoundException: msg`There is no account with this e-mail or username.`,
  UsernameExistsException: msg`An account with this e-mail exists already. Log in, or reset its password.`,
  AliasExistsException: msg`Another account already uses this e-mail or phone number.`,
  CodeMismatchException: msg`This code is not right. Enter the newest one that we sent you.`,
  ExpiredCodeException: msg`This code has expired. Press Resend for a new one.`,
  CodeDeliveryFailureException: msg`We could not send you the code. Try again, or contact support.`,
  PasswordHistoryPolicyViolationException: msg`You have used this password before. Choose another.`,
  LimitExceededException: TOO_OFTEN,
  TooManyRequestsException: TOO_OFTEN,
  TooManyFailedAttemptsException: TOO_OFTEN,
  AlreadyVerified: msg`Your account is verified already. You can log in.`,
  AccountDisabled: msg`This account is switched off. Contact support.`,
  TemporaryPasswordExpired: msg`Your temporary password has expired. Ask your admin for a new one.`,
  SignInException: msg`This login took too long. Go back, and log in again.`,
  // Thrown by the browser, not Cognito, when Amplify stores the tokens.
  QuotaExceededError: msg`This browser has no room left to keep you logged in. Free some storage, or use another browser.`,
};

/** These causes share two exception names, so only Cognito's message tells them apart. */
const CAUSES: [message: RegExp, name: string][] = [
  [/status is CONFIRMED|already confirmed/i, 'AlreadyVerified'],
  [/no (registered\/)?verified (email|phone)/i, 'NeverVerified'],
  [/user is disabled/i, 'AccountDisabled'],
  [/attempts exceeded/i, 'TooManyFailedAttemptsException'],
  [/temporary password has expired/i, 'TemporaryPasswordExpired'],
  [/invalid session/i, 'SignInException'],
];

const POLICY_PREAMBLE = /^Password did not conform with policy: /;

function nameOf({ name, message }: Error): string {
  if (name !== 'NotAuthorizedException' && name !== 'InvalidParameterException') return name;
  return CAUSES.find(([pattern]) => pattern.test(message))?.[1] ?? name;
}

/** Passes on Cognito's own message for what only the user pool knows, such as password rules. */
function explain(error: Error, wording: typeof WORDING): never {
  if (hasErrorName(error, 'NetworkError')) throw new ApiError('offline');
  if (hasErrorName(error, 'SyntaxError')) throw new ApiError('malformed');
  if (hasErrorName(error, 'InternalErrorException')) throw new ApiError('unavailable');
  const status = (error as { metadata?: { httpStatusCode?: number } }).metadata?.httpStatusCode;
  if (status && hasErrorName(error, 'UnknownError')) throw new ApiError(kindOfStatus(status));
  const name = nameOf(error);
  const message = wording[name] ?? WORDING[name] ?? error.message.replace(POLICY_PREAMBLE, '');
  throw Object.assign(new ApiError('refused', message), { name });
}

/**
 * Awaits an Amplify call with a timeout, since Amplify has none. `wording` gives messages for
 * exceptions whose meaning depends on the call.
 */
export function callCognito<Answer>(
  call: Promise<Answer>,
  wording: typeof WORDING = {},
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ApiError('timeout')), TIMEOUT_MS);
    void call
      .catch((error: unknown) => explain(error as Error, wording))
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
