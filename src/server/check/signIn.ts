// Calls Amplify as the app does, but keeps Cognito's exceptions, which the app rewords for users.
import { setTimeout } from 'node:timers/promises';
import { Amplify } from 'aws-amplify';
import * as auth from 'aws-amplify/auth';
import { ConsoleLogger } from 'aws-amplify/utils';
import { TIMEOUT_MS } from '@/shared/http/failure';
import type { Settings } from '@/shared/settings/schema';
import { about, type Finding } from './finding';

export interface Account {
  username: string;
  password: string;
}

export interface SignIn {
  token: string;
  claims: Record<string, unknown>;
}

const POOL = 'BIZSETU_COGNITO_USER_POOL_ID';
const CLIENT = 'BIZSETU_COGNITO_CLIENT_ID';

/** Matched against an exception's name and message, in this order. */
// prettier-ignore
const CAUSES: [sign: RegExp, detail: string, change: string][] = [
  [/secret/i, 'The app client has a secret, which a browser cannot keep.', `${CLIENT}, to a client with no secret`],
  [/not enabled/i, 'The app client does not allow this flow.', 'BIZSETU_COGNITO_AUTH_FLOW, or the client’s allowed flows'],
  [/^ResourceNotFound/, 'The pool has no such app client.', `${CLIENT} or ${POOL}`],
  [/^(NotAuthorized|UserNotFound)/, 'The pool refused the username or password.', `the test account, or ${POOL}`],
  [/^(Network|Timeout)Error/, 'The pool did not answer.', `${POOL} or BIZSETU_COGNITO_ENDPOINT`],
];

function causeOf(error: unknown) {
  const { name, message } = Object(error) as Error;
  const [, detail = `The pool answered with ${name}.`, change = `${POOL} or ${CLIENT}`] =
    CAUSES.find(([sign]) => sign.test(`${name} ${message}`)) ?? [];
  return { detail, change };
}

/** Amplify's calls have no time limit of their own. */
async function inTime<Answer>(call: Promise<Answer>): Promise<Answer> {
  const late = setTimeout(TIMEOUT_MS, undefined, { ref: false }).then(() => {
    throw new DOMException('No answer', 'TimeoutError');
  });
  return Promise.race([call, late]);
}

export async function checkSignIn(
  settings: Settings,
  { username, password }: Account,
): Promise<[Finding, SignIn?]> {
  const line = about('Sign-in flow');
  const screens = 'Login, and every screen after it';
  const authFlowType = settings.BIZSETU_COGNITO_AUTH_FLOW as 'USER_SRP_AUTH' | 'USER_PASSWORD_AUTH';
  ConsoleLogger.LOG_LEVEL = 'ERROR';
  Amplify.configure({
    Auth: {
      Cognito: {
        userPoolId: settings[POOL],
        userPoolClientId: settings[CLIENT],
        userPoolEndpoint: settings.BIZSETU_COGNITO_ENDPOINT || undefined,
      },
    },
  });

  try {
    const { nextStep } = await inTime(
      auth.signIn({ username, password, options: { authFlowType } }),
    );
    if (nextStep.signInStep !== 'DONE') {
      const change = 'the test account, to one that is verified, has its own password and no MFA';
      const detail = `The pool asks for a further step, ${nextStep.signInStep}.`;
      return [line.differs(detail, { screens, change })];
    }
  } catch (error) {
    const { detail, change } = causeOf(error);
    return [line.differs(`${authFlowType} failed. ${detail}`, { screens, change })];
  }

  const refresh = inTime(auth.fetchAuthSession({ forceRefresh: true }));
  const idToken = (await refresh.catch(() => undefined))?.tokens?.idToken;
  if (!idToken) {
    const impact = {
      screens: 'Setting up a new organisation, and every screen once the first token expires',
      change: 'the app client, so that it allows refresh tokens',
    };
    return [line.differs(`${authFlowType} works, but the token cannot be refreshed.`, impact)];
  }
  const signIn = { token: idToken.toString(), claims: idToken.payload };
  return [line.ok(`${authFlowType} signs in, and the token can be refreshed.`), signIn];
}

/** Revokes the check's own sign-in. If that fails, it still expires by itself. */
export const signOut = () => inTime(auth.signOut()).catch(() => undefined);
