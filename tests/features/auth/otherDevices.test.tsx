import { screen } from '@testing-library/dom';
import { beforeEach, expect, test } from 'vitest';
import { ACCOUNT } from '@/sandbox/cognito/accounts';
import { issueTokens, SIGN_IN } from '@/sandbox/cognito/tokens';
import { MAIL } from '@/sandbox/mail';
import { loadTokens } from '@/session/loadIdentity';
import { expectAddress, fill, openApp, PASSWORD, press } from '../../support/app';
import { world } from '../../support/backend';
import { interceptCognito } from './cognito';

const NEW_PASSWORD = { 'New password': 'Fresh#2027', 'Confirm password': 'Fresh#2027' };

let phone;
let colleague;

const logInElsewhere = async (username) =>
  (await issueTokens(world, world.db.get(ACCOUNT, username))).AuthenticationResult;
const isLoggedIn = ({ RefreshToken }) => world.db.get(SIGN_IN, RefreshToken) !== undefined;
const userHere = async () => (await (await loadTokens()).readSignIn(true))?.user.username;

beforeEach(async () => {
  phone = await logInElsewhere('owner@example.com');
  colleague = await logInElsewhere('staff@example.com');
});

async function change() {
  await openApp('/changepassword', { as: 'owner' });
  await fill({ 'Old password': PASSWORD, ...NEW_PASSWORD });
  await press('Change password');
}

async function reset() {
  await openApp('/forgotpassword');
  await fill({ 'E-mail or username': 'Owner@example.com' });
  await press('Send code');
  await fill(NEW_PASSWORD);
  await fill({ 'Verification code': world.db.find(MAIL)[0].code });
  await press('Reset password');
}

const WAYS = [
  ['change', change, 'owner@example.com'],
  ['reset', reset, undefined],
];

test.each(WAYS)('a password %s logs the other devices out', async (_, act, staysAs) => {
  await act();
  await screen.findByText(/Your other devices are logged out within a minute/);
  expect([phone, colleague].map(isLoggedIn)).toEqual([false, true]);
  expect(await userHere()).toBe(staysAs);
});

test.each(WAYS)('a %s that cannot log them out says so', async (_, act, staysAs) => {
  interceptCognito('GlobalSignOut', () => new Response('<html>Wi-Fi login</html>'));
  await act();
  await screen.findByText(/^Your other devices could not be logged out/);
  expect(screen.getByText('Your password is changed')).toBeVisible();
  expect(isLoggedIn(phone)).toBe(true);
  expect(await userHere()).toBe(staysAs);
});

test('the profile logs out everywhere, and can try again after a failure', async () => {
  let isDown = true;
  interceptCognito('GlobalSignOut', () => (isDown ? Response.error() : undefined));
  await openApp('/asha-foods/my-profile', { as: 'owner' });
  await press('Log out everywhere');
  await press('Log out');
  await screen.findByText(/^The server cannot be reached/);

  isDown = false;
  await press('Log out');
  await expectAddress('/');
  expect(isLoggedIn(phone)).toBe(false);
  expect(await userHere()).toBeUndefined();

  const revoked = await fetch(`${location.origin}/_sandbox/cognito`, {
    method: 'POST',
    headers: { 'x-amz-target': 'AWSCognitoIdentityProviderService.GlobalSignOut' },
    body: JSON.stringify({ AccessToken: phone.AccessToken }),
  });
  expect(await revoked.json()).toEqual({
    __type: 'NotAuthorizedException',
    message: 'Access Token has been revoked',
  });
});
