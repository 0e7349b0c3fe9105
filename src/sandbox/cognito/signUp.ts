import { randomUUID } from 'node:crypto';
import { PROFILE, saveProfile } from '../records';
import type { World } from '../world';
import { acceptPassword, ACCOUNT, requireAccount, saveAccount, type Account } from './accounts';
import { mailCode, redeemCode } from './codes';
import { CognitoError, notAuthorized, type Operation } from './pool';

export const VERIFY_PATH = '/_sandbox/cognito/verify';

const ATTRIBUTES = ['email', 'phone_number', 'name', 'custom:usertype'];

const invalid = (message: string) => new CognitoError('InvalidParameterException', message);

const mailVerification = (world: World, account: Account, origin: string) =>
  mailCode(world, account, 'Verify your e-mail', (code) => {
    const query = new URLSearchParams({ username: account.username, code });
    return `${origin}${VERIFY_PATH}?${query.toString()}`;
  });

/** Confirms a sign-up and gives it a profile, keeping any that an admin has already made for it. */
export function confirmAccount(world: World, username?: string, code?: string): void {
  const account = requireAccount(world, username);
  if (account.status !== 'UNCONFIRMED') {
    throw notAuthorized('User cannot be confirmed. Current status is CONFIRMED');
  }
  saveAccount(world, { ...redeemCode(account, code), status: 'CONFIRMED' });
  const { name, email, phone_number, 'custom:usertype': usertype } = account.attributes;
  saveProfile(world, {
    username: account.username,
    name,
    email,
    phone_number,
    usertype,
    policies: [],
    subscriptionStatus: 'unsubscribed',
    ...world.db.get(PROFILE, account.username),
    cognitoStatus: 'CONFIRMED',
  });
}

const SignUp: Operation = (world, { Username = '', Password, UserAttributes = [] }, origin) => {
  const attributes: Account['attributes'] = {};
  for (const { Name, Value } of UserAttributes) {
    if (!ATTRIBUTES.includes(Name)) throw invalid(`Attribute ${Name} is not in the schema.`);
    attributes[Name] = Value;
  }
  if (!/^\S+$/.test(Username)) throw invalid('Username must not be empty or contain spaces.');
  if (!/^[^\s@]+@[^\s@]+$/.test(attributes.email ?? '')) {
    throw invalid('Invalid email address format.');
  }
  if (!/^\+\d{7,15}$/.test(attributes.phone_number ?? '')) {
    throw invalid('Invalid phone number format.');
  }
  if (world.db.get(ACCOUNT, Username)) {
    const message = 'An account with the given email already exists.';
    throw new CognitoError('UsernameExistsException', message);
  }

  const account: Account = {
    username: Username,
    sub: randomUUID(),
    status: 'UNCONFIRMED',
    password: acceptPassword(Username, Password),
    attributes,
  };
  return {
    UserConfirmed: false,
    UserSub: account.sub,
    ...mailVerification(world, account, origin),
  };
};

const ConfirmSignUp: Operation = (world, { Username, ConfirmationCode }) => {
  confirmAccount(world, Username, ConfirmationCode);
  return {};
};

const ResendConfirmationCode: Operation = (world, { Username }, origin) => {
  const account = requireAccount(world, Username);
  if (account.status !== 'UNCONFIRMED') throw invalid('User is already confirmed.');
  return mailVerification(world, account, origin);
};

export const signUpOperations = { SignUp, ConfirmSignUp, ResendConfirmationCode };
