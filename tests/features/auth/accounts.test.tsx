import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { loadIdentity } from '@/session/loadIdentity';
import { ACCOUNT } from '@/sandbox/cognito/accounts';
import { MAIL } from '@/sandbox/mail';
import { expectAddress, fill, openApp, PASSWORD, press, user } from '../../support/app';
import { world } from '../../support/backend';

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
  expect(world.db.get(ACCOUNT, 'Meera@example.com').attributes).toEqual({
    name: 'मीरा Shah',
    email: 'Meera@example.com',
    phone_number: '+919876543210',
    ...usertype,
  });
});

test('a number pasted after the prefix keeps its own country code', async () => {
  await openApp('/register');
  await signUp({ 'Phone number': '+91 +1 415 555 2671' });
  await expectAddress('/welcome');
  expect(world.db.get(ACCOUNT, 'Meera@example.com').attributes.phone_number).toBe('+14155552671');
});

test('each fault of a sign-up is named, and what was typed stays', async () => {
  await openApp('/register');
  await signUp({ 'E-mail': 'meera@example', 'Phone number': '+91 ', 'Confirm password': 'x' });
  await screen.findByText('Enter an address such as name@example.com');
  expect(screen.getByText('Phone number not valid')).toBeVisible();
  expect(screen.getByText('Password value does not match confirm password value')).toBeVisible();

  await signUp({ 'E-mail': 'owner@example.com' });
  await screen.findByText('An account with the given email already exists.');
  await press('Investor');
  await screen.findByText('Sign up as an Investor');
  expect(screen.getByLabelText('Password')).toHaveValue(PASSWORD);
});

test('a resent code verifies the account, and login knows the e-mail', async () => {
  await openApp('/register-cp');
  await signUp();
  await press('Resend');
  await screen.findByText('We have sent you a new mail');
  await fill({ 'Verification code': lastMail().code });
  await press('Verify code');
  await screen.findByText('Welcome back');
  expect(screen.getByLabelText('E-mail')).toHaveValue('Meera@example.com');
  await fill({ Password: PASSWORD });
  await user.keyboard('{Enter}');
  await expectAddress('/system/cp-user-home');
});

test('signing someone up leaves a signed-in admin who they are', async () => {
  const identity = await loadIdentity();
  await identity.logIn('system@example.com', PASSWORD);
  const account = { username: 'x@example.com', name: 'X', phone_number: '+919876543210' };
  expect(await identity.signUp({ ...account, password: PASSWORD })).toEqual({ isVerified: false });
  expect((await identity.readSignIn(true)).user.username).toBe('system@example.com');
});

test('a forgotten password is reset with the mailed code', async () => {
  await openApp('/forgotpassword');
  await fill({ 'E-mail': 'owner@example.com' });
  await press('Send code');
  await fill({
    'Verification code': '0',
    'New password': NEW_PASSWORD,
    'Confirm password': NEW_PASSWORD,
  });
  await press('Reset password');
  await screen.findByText(/Invalid verification code/);
  await fill({ 'Verification code': lastMail().code });
  await press('Reset password');
  await screen.findByText('Your password is changed');

  await press('Login');
  await fill({ Password: NEW_PASSWORD });
  await user.keyboard('{Enter}');
  await expectAddress('/asha-foods/dashboard');
});

test('a password is changed from the profile, given the old one', async () => {
  await openApp('/my-profile', { as: 'owner' });
  await press('Change password');
  await fill({
    'Old password': 'wrong',
    'New password': NEW_PASSWORD,
    'Confirm password': NEW_PASSWORD,
  });
  await press('Change password');
  await screen.findByText('Incorrect username or password.');
  await fill({ 'Old password': PASSWORD });
  await press('Change password');
  await expectAddress('/changepasswordconfirmation');
  expect(await (await loadIdentity()).logIn('owner@example.com', NEW_PASSWORD)).toBe('done');
});
