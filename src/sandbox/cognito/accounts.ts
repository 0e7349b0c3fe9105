import { kind } from '../storage/database';
import type { World } from '../world';
import { CognitoError } from './pool';
import { recordPassword, type PasswordRecord } from './srp';

export interface Account {
  username: string;
  sub: string;
  status: 'UNCONFIRMED' | 'CONFIRMED' | 'RESET_REQUIRED' | 'FORCE_CHANGE_PASSWORD';
  password: PasswordRecord;
  attributes: Partial<Record<string, string>>;
  /** The code of the last verification or reset mail, until it is used. */
  code?: string;
  /** Unit policies are on the profile, where the backend's calls show them. */
  teamPolicies?: string[];
  appPolicies?: string[];
}

export const ACCOUNT = kind<Account>('account');

export const saveAccount = ({ db }: World, account: Account) =>
  db.put(ACCOUNT, account.username, account);

export function requireAccount({ db }: World, username = ''): Account {
  const account = db.get(ACCOUNT, username);
  if (!account) {
    throw new CognitoError('UserNotFoundException', 'Username/client id combination not found.');
  }
  return account;
}

const PASSWORD_POLICY: [RegExp, string][] = [
  [/.{8}/, 'Password not long enough'],
  [/[A-Z]/, 'Password must have uppercase characters'],
  [/[a-z]/, 'Password must have lowercase characters'],
  [/\d/, 'Password must have numeric characters'],
  [/[^A-Za-z\d]/, 'Password must have symbol characters'],
];

/** Checks a new password against Cognito's default policy. */
export function acceptPassword(username: string, password = ''): PasswordRecord {
  const [, fault] = PASSWORD_POLICY.find(([rule]) => !rule.test(password)) ?? [];
  if (fault) {
    const message = `Password did not conform with policy: ${fault}`;
    throw new CognitoError('InvalidPasswordException', message);
  }
  return recordPassword(username, password);
}
