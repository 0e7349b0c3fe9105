import { randomInt } from 'node:crypto';
import { MAIL, sendMail } from '../mail';
import type { World } from '../world';
import { saveAccount, type Account } from './accounts';
import { CognitoError } from './pool';

const HOUR_MS = 3_600_000;
/** The first mail and five more. */
const MAILS_PER_HOUR = 6;

/** Mails a new code, and returns the `CodeDeliveryDetails` that Cognito answers with. */
export function mailCode(
  world: World,
  account: Account,
  subject: string,
  linkFor?: (code: string) => string,
) {
  const to = account.attributes.email ?? account.username;
  const recent = world.db
    .find(MAIL, { where: { to, subject } })
    .filter(({ sentAt }) => Date.now() - Date.parse(sentAt) < HOUR_MS);
  if (recent.length >= MAILS_PER_HOUR) {
    const message = 'Attempt limit exceeded, please try after some time.';
    throw new CognitoError('LimitExceededException', message);
  }

  const code = String(randomInt(100_000, 1_000_000));
  saveAccount(world, { ...account, code });
  sendMail(world, { to, subject, code, link: linkFor?.(code) });
  const Destination = to.replace(/^(.)[^@]*@(.).*$/u, '$1***@$2***');
  return {
    CodeDeliveryDetails: { AttributeName: 'email', DeliveryMedium: 'EMAIL', Destination },
  };
}

/** The account with its code used up. */
export function redeemCode(account: Account, code: string | undefined): Account {
  if (!account.code || account.code !== code) {
    const message = 'Invalid verification code provided, please try again.';
    throw new CognitoError('CodeMismatchException', message);
  }
  return { ...account, code: undefined };
}
