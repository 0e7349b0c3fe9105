import { screen } from '@testing-library/dom';
import { expect, test, vi } from 'vitest';
import { loadIdentity, loadTokens } from '@/session/loadIdentity';
import { ACCOUNT, saveAccount } from '@/sandbox/cognito/accounts';
import { MAIL } from '@/sandbox/mail';
import { expectAddress, fill, openApp, PASSWORD, press, reloadApp, user } from '../../support/app';
import { calls, changeSettings, world } from '../../support/backend';
import { interceptCognito, refusal } from './cognito';

const NEW_PASSWORD = 'Fresh#2027';

const lastMail = () => world.db.find(MAIL)[0];

async function signUp(changes) {
  await fill({
    'Full name': ' मीरा Shah ',
    'E-mail': 'Meera@example.com',
    'Phone number': '+91 098765-43210',
    Password: PASSWORD,
    'Confirm password': PASSWORD,
    ...changes,
  });
  await press('Sign up');
}

test.each([
  ['/register', {}],
  ['/register-investor', { 'custom:usertype': 'investor' }],
  ['/register-cp', { 'custom:usertype': 'cp' }],
  ['/register-incubator', { 'custom:usertype': 'incubator' }],
])('%s creates an account with %j', async (path, usertype) => {
  await openApp(path);
  await signUp();
  await expectAddress('/welcome');
  expect(world.db.get(ACCOUNT, 'meera@example.com').attributes).toEqual({
    name: 'मीरा Shah',
    email: 'meera@example.com',
    phone_number: '+919876543210',
    ...usertype,
  });
});

test('a number pasted after the prefix keeps its own country code', async () => {
  await openApp('/register');
  await signUp({ 'Phone number': '+91 +1 415 555 2671' });
  await expectAddress('/welcome');
  expect(world.db.get(ACCOUNT, 'meera@example.com').attributes.phone_number).toBe('+14155552671');
});

test('each fault of a sign-up is named, and what was typed stays', async () => {
  await openApp('/register');
  await signUp({ 'E-mail': 'meera@example', 'Phone number': '+91 ', 'Confirm password': 'x' });
  await screen.findByText('Enter an address such as name@example.com');
  expect(screen.getByText('Phone number not valid')).toBeVisible();
  expect(screen.getByText('Password value does not match confirm password value')).toBeVisible();

  await signUp({ 'E-mail': 'Owner@example.com' });
  await screen.findByText(/^An account with this e-mail exists already/);
  await press('Investor');
  await screen.findByText('Sign up as an investor');
  expect(screen.getByLabelText('Password')).toHaveValue(PASSWORD);
});

test('a resent code verifies the account, and leads on to payment', async () => {
  await openApp('/register-cp');
  await signUp();
  await press('Resend');
  await screen.findByText('We have sent a mail to m***@e***.');
  expect(JSON.stringify([history.state, { ...localStorage }, { ...sessionStorage }])).not.toContain(
    PASSWORD,
  );
  await press('Verified by the link');
  await screen.findByText(/not verified yet/);
  await fill({ 'Verification code': lastMail().code });
  await press('Verify code');
  await screen.findByText('Become a member');
  await expectAddress('/system/cp-user-home');
});

test('a mistyped e-mail is changed where the code is asked for', async () => {
  await openApp('/register-investor');
  await signUp({ 'E-mail': 'mera@example.com' });
  await press('Wrong e-mail? Change it');
  await fill({ 'E-mail': 'Meera@example.com' });
  await press('Send code');
  await screen.findByText('meera@example.com');
  await fill({ 'Verification code': lastMail().code });
  await press('Verify code');
  await expectAddress('/system/inv-user-home');
  expect(world.db.get(ACCOUNT, 'meera@example.com').status).toBe('CONFIRMED');
});

test('after a reload the password is gone, so it is asked for once', async () => {
  await openApp('/register-cp');
  await signUp();
  await screen.findByText('Wrong e-mail? Change it');
  const { state } = history;
  const keepState = vi.spyOn(history, 'replaceState').mockImplementationOnce(() => {});
  await reloadApp();
  keepState.mockRestore();
  expect(history.state.usr).toEqual(state.usr);
  expect(await screen.findByText('Wrong e-mail? Sign up again')).toHaveAttribute(
    'href',
    '/register-cp',
  );
  await fill({ 'Verification code': lastMail().code });
  await press('Verify code');
  await screen.findByText('One more step');
  await fill({ Password: PASSWORD });
  await user.keyboard('{Enter}');
  await expectAddress('/system/cp-user-home');
});

test('signing someone up leaves a signed-in admin who they are', async () => {
  const identity = await loadIdentity();
  await identity.logIn('system@example.com', PASSWORD);
  const account = { username: 'x@example.com', name: 'X', phone_number: '+919876543210' };
  const { delivery } = await identity.signUp({ ...account, password: PASSWORD });
  expect(delivery).toEqual({ bySms: false, destination: 'x***@e***' });
  const tokens = await loadTokens();
  expect((await tokens.readSignIn(true)).user.username).toBe('system@example.com');
});

test.each(['owner', 'Owner'])(
  '%s resets a forgotten password with the mailed code',
  async (name) => {
    await openApp('/forgotpassword');
    await fill({ 'E-mail or username': `${name}@example.com` });
    await press('Send code');
    await fill({
      'Verification code': '0',
      'New password': NEW_PASSWORD,
      'Confirm password': NEW_PASSWORD,
    });
    await press('Reset password');
    await screen.findByText(/^This code is not right/);
    await fill({ 'Verification code': lastMail().code });
    await press('Reset password');
    await screen.findByText('Your password is changed');

    await press('Login');
    await fill({ Password: NEW_PASSWORD });
    await user.keyboard('{Enter}');
    await expectAddress('/asha-foods/dashboard');
  },
);

test('a password is changed from the profile, given the old one', async () => {
  await openApp('/my-profile', { as: 'owner' });
  await press('Change password');
  await fill({
    'Old password': 'wrong',
    'New password': NEW_PASSWORD,
    'Confirm password': NEW_PASSWORD,
  });
  await press('Change password');
  await screen.findByText('Your old password is not right.');
  await fill({ 'Old password': PASSWORD });
  await press('Change password');
  await expectAddress('/changepasswordconfirmation');
  expect(await (await loadIdentity()).logIn('owner@example.com', NEW_PASSWORD)).toMatchObject({
    step: 'done',
  });
});

test('a code typed after the link was followed carries on', async () => {
  await openApp('/register');
  await signUp();
  await expectAddress('/welcome');
  await fetch(lastMail().link);
  await press('Resend');
  await screen.findByText('Your account is verified already. You can log in.');
  await fill({ 'Verification code': lastMail().code });
  await press('Verify code');
  await screen.findByText('Become a member');
});

test('a sign-up whose code comes by SMS says so', async () => {
  const CodeDeliveryDetails = { DeliveryMedium: 'SMS', Destination: '+********3210' };
  interceptCognito('SignUp', () => Response.json({ UserConfirmed: false, CodeDeliveryDetails }));
  await openApp('/register');
  await signUp();
  expect(await screen.findByText(/We have sent an SMS to \+\*+3210/)).toBeVisible();
  expect(screen.queryByText('Verified by the link')).toBeNull();
});

const unmetRules = () =>
  screen
    .getAllByRole('listitem')
    .flatMap((rule) => (rule.querySelector('title') ? [] : rule.textContent));

test.each([
  [
    'meera',
    [
      'At least 8 characters',
      'A capital letter (A–Z)',
      'A digit (0–9)',
      'A symbol, such as # or @',
    ],
  ],
  ['Meera₹2026', ['A symbol, such as # or @']],
  ['मीरा#2026', ['A capital letter (A–Z)', 'A small letter (a–z)']],
])('the password %s is shown all that it lacks, with no call', async (password, unmet) => {
  await openApp('/register');
  await signUp({ Password: password, 'Confirm password': password });
  await screen.findByText('The password must meet every rule below');
  expect(unmetRules()).toEqual(unmet);
  expect(calls('POST /_sandbox/cognito')).toEqual([]);
});

test('a pool’s longer minimum is shown beforehand', async () => {
  changeSettings({ BIZSETU_PASSWORD_MIN_LENGTH: '14' });
  await openApp('/register');
  await fill({ Password: PASSWORD });
  expect(unmetRules()).toEqual(['At least 14 characters']);
});

test('a password that only the pool refuses is refused in our words', async () => {
  const message = 'Password did not conform with policy: Password not long enough';
  interceptCognito('SignUp', refusal('InvalidPasswordException', message));
  await openApp('/register');
  await signUp();
  expect(await screen.findByText(/^This password is too short for this site/)).toBeVisible();
});

async function forget(username) {
  await openApp('/forgotpassword');
  await fill({ 'E-mail or username': username });
  await press('Send code');
}

test('a reset for nobody says so', async () => {
  await forget('Nobody@example.com');
  expect(await screen.findByRole('alert')).toHaveTextContent('There is no account with this');
});

test('someone who never verified is offered the verification, and then resets', async () => {
  saveAccount(world, { ...world.db.get(ACCOUNT, 'owner@example.com'), status: 'UNCONFIRMED' });
  await forget('Owner@example.com');
  await press('Send the verification again');
  await press('Verified by the link');
  await screen.findByText(/not verified yet/);
  await fill({ 'Verification code': lastMail().code });
  await press('Verify code');

  await screen.findByText('Set a new password');
  await fill({
    'Verification code': lastMail().code,
    'New password': NEW_PASSWORD,
    'Confirm password': NEW_PASSWORD,
  });
  await press('Reset password');
  expect(await screen.findByText('Your password is changed')).toBeVisible();
});

test('a confirmed account with no verified address is sent to support', async () => {
  const message =
    'Cannot reset password for the user as there is no registered/verified email or phone_number';
  interceptCognito('ForgotPassword', refusal('InvalidParameterException', message));
  await forget('owner@example.com');
  await press('Send the verification again');
  expect(await screen.findByRole('alert')).toHaveTextContent('Contact support');
});

test('a code is accepted with the e-mail typed in capitals on another device', async () => {
  await forget('owner@example.com');
  await screen.findByText(/We have sent a mail to/);
  await openApp('/forgotpasswordverification');
  await fill({
    'E-mail or username': 'OWNER@example.com',
    'Verification code': lastMail().code,
    'New password': NEW_PASSWORD,
    'Confirm password': NEW_PASSWORD,
  });
  await press('Reset password');
  expect(await screen.findByText('Your password is changed')).toBeVisible();
});

test.each([
  [undefined, '/login'],
  ['owner', '/asha-foods/dashboard'],
])('“Your password is changed”, opened directly by %s, leads to %s', async (as, next) => {
  await openApp('/changepasswordconfirmation', { as });
  await expectAddress(next);
});
