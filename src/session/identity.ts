// The only importer of Amplify. Reach it through `loadIdentity`, so that it loads on demand.
import { Amplify } from 'aws-amplify';
import * as auth from 'aws-amplify/auth';
import { ApiError } from '@/shared/http/failure';
import { settings } from '@/shared/settings/settings';
import { answerTo, isNamed } from './cognitoAnswer';
import { userFromClaims, type User } from './user';

let isConfigured = false;

/** Not done on import, since this module is fetched beside the settings. */
export function configure(): void {
  if (isConfigured) return;
  isConfigured = true;
  const endpoint = settings().BIZSETU_COGNITO_ENDPOINT;
  Amplify.configure({
    Auth: {
      Cognito: {
        userPoolId: settings().BIZSETU_COGNITO_USER_POOL_ID,
        userPoolClientId: settings().BIZSETU_COGNITO_CLIENT_ID,
        userPoolEndpoint: endpoint ? new URL(endpoint, location.origin).href : undefined,
      },
    },
  });
}

/** Amplify clears the tokens for each of these, but throws rather than resolving with none. */
const ENDS_THE_SIGN_IN = [
  'TokenRevokedException',
  'UserNotFoundException',
  'PasswordResetRequiredException',
  'UserNotConfirmedException',
  'RefreshTokenReuseException',
];

let lastRead: Promise<unknown> = Promise.resolve();

/**
 * The id token, refreshed if it has expired, or null when nobody is signed in. Rejects when
 * Cognito cannot be reached, which does not end the sign-in. New policies need `forceRefresh`.
 */
export async function readSignIn(
  forceRefresh: boolean,
): Promise<{ token: string; user: User } | null> {
  const read = answerTo(auth.fetchAuthSession({ forceRefresh })).catch((error: unknown) => {
    if (!isNamed(error, ...ENDS_THE_SIGN_IN)) throw error;
  });
  lastRead = Promise.allSettled([lastRead, read]).then(() => undefined);
  const idToken = (await read)?.tokens?.idToken;
  return idToken ? { token: idToken.toString(), user: userFromClaims(idToken.payload) } : null;
}

export async function logOut(): Promise<void> {
  // A refresh that finished after the sign-out would store its tokens again.
  await lastRead;
  await answerTo(auth.signOut());
}

export type LoginStep = 'done' | 'verifyEmail' | 'resetPassword' | 'chooseNewPassword';

function stepAfter({ nextStep: { signInStep } }: auth.SignInOutput): LoginStep {
  switch (signInStep) {
    case 'DONE':
      return 'done';
    case 'CONFIRM_SIGN_UP':
      return 'verifyEmail';
    case 'RESET_PASSWORD':
      return 'resetPassword';
    case 'CONFIRM_SIGN_IN_WITH_NEW_PASSWORD_REQUIRED':
      return 'chooseNewPassword';
    default:
      throw new ApiError(
        'refused',
        `Your account needs a sign-in step that this site does not offer (${signInStep}). Contact support.`,
      );
  }
}

export async function logIn(username: string, password: string): Promise<LoginStep> {
  const authFlowType = settings().BIZSETU_COGNITO_AUTH_FLOW as
    'USER_SRP_AUTH' | 'USER_PASSWORD_AUTH';
  const signIn = () => answerTo(auth.signIn({ username, password, options: { authFlowType } }));
  const result = await signIn().catch(async (error: unknown) => {
    if (!isNamed(error, 'UserAlreadyAuthenticatedException')) throw error;
    await answerTo(auth.signOut());
    return signIn();
  });
  return stepAfter(result);
}

/** Answers the `chooseNewPassword` step. */
export async function chooseNewPassword(password: string): Promise<LoginStep> {
  return stepAfter(await answerTo(auth.confirmSignIn({ challengeResponse: password })));
}

export interface NewAccount {
  username: string;
  password: string;
  name: string;
  /** The username, if left out. */
  email?: string;
  /** In E.164. */
  phone_number: string;
  /** A business owner has none. */
  usertype?: 'investor' | 'cp' | 'incubator';
}

/** Creates an account without signing in to it, so an admin who calls this stays who they are. */
export async function signUp(account: NewAccount): Promise<{ isVerified: boolean }> {
  const { username, password, name, email = username, phone_number, usertype } = account;
  const userAttributes = {
    email,
    phone_number,
    name,
    ...(usertype && { 'custom:usertype': usertype }),
  };
  const { isSignUpComplete } = await answerTo(
    auth.signUp({ username, password, options: { userAttributes } }),
  );
  return { isVerified: isSignUpComplete };
}

/** For an admin's sign-up of someone else, which has to be repeatable after a failure. */
export async function signUpUnlessExisting(account: NewAccount): Promise<{ existed: boolean }> {
  try {
    await signUp(account);
    return { existed: false };
  } catch (error) {
    if (isNamed(error, 'UsernameExistsException')) return { existed: true };
    throw error;
  }
}

export async function changePassword(oldPassword: string, newPassword: string): Promise<void> {
  await answerTo(auth.updatePassword({ oldPassword, newPassword }));
}

export async function verifyEmail(username: string, confirmationCode: string): Promise<void> {
  await answerTo(auth.confirmSignUp({ username, confirmationCode }));
}

export async function resendVerification(username: string): Promise<void> {
  await answerTo(auth.resendSignUpCode({ username }));
}

export async function sendResetCode(username: string): Promise<void> {
  await answerTo(auth.resetPassword({ username }));
}

export async function resetPassword(
  username: string,
  confirmationCode: string,
  newPassword: string,
): Promise<void> {
  await answerTo(auth.confirmResetPassword({ username, confirmationCode, newPassword }));
}
