import { screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { ACCOUNT, saveAccount } from '@/sandbox/cognito/accounts';
import { MAIL } from '@/sandbox/mail';
import { CONFIG, saveConfig } from '@/sandbox/records';
import { expectAddress, fill, openApp, PASSWORD, press, user } from '../../support/app';
import { calls, changeSettings, intercept, world } from '../../support/backend';

async function logIn(username, password = PASSWORD) {
  await fill({ 'E-mail': username, Password: password });
  await user.keyboard('{Enter}');
}

test.each([
  ['owner', '/asha-foods/dashboard'],
  ['partner', '/deccan-partners/cp-user-home'],
  ['investor', '/indus-angels/inv-user-home'],
  ['incubator', '/launchpad-hub/incubator-user-home'],
  ['root', '/ibc/dashboard'],
  ['system', '/system/dashboard'],
])('the demo account %s lands on %s', async (person, home) => {
  await openApp('/login');
  await user.click(await screen.findByLabelText(`${person}@example.com`));
  await expectAddress(home);
});

test('root lands on the configured home when there is one', async () => {
  const core = world.db.get(CONFIG, 'ibc/core');
  saveConfig(world, 'ibc', { ...core, config: { home: '/loanreq-wq-dash' } });
  await openApp('/login');
  await logIn('root@example.com');
  await expectAddress('/ibc/loanreq-wq-dash');
});

test('the default flow is SRP, which refuses a wrong password and never sends one', async () => {
  changeSettings({ BIZSETU_COGNITO_AUTH_FLOW: undefined });
  await openApp('/login');
  await logIn('owner@example.com', 'Wrong#2026');
  expect(await screen.findByRole('alert')).toHaveTextContent('Incorrect username or password.');

  await logIn(' owner@example.com ');
  await expectAddress('/asha-foods/dashboard');
  expect(JSON.stringify(calls('POST /_sandbox/cognito'))).not.toContain('#2026');
});

test.each([
  ['500', () => new Response('{}', { status: 500 }), 'The server is having trouble'],
  ['403', () => new Response('{}', { status: 403 }), 'You do not have access to this'],
  ['HTML', () => new Response('<html>Sign in</html>'), 'not in the expected structure'],
  ['malformed JSON', () => new Response('{"Auth'), 'not in the expected structure'],
])('%s from Cognito is put in plain words, and the form stays', async (_, answer, says) => {
  intercept('POST /_sandbox/cognito', answer);
  await openApp('/login');
  await logIn('owner@example.com');
  expect(await screen.findByRole('alert')).toHaveTextContent(says);
  expect(screen.getByLabelText('E-mail')).toHaveValue('owner@example.com');
});

test('a login that Cognito never answers ends, and can be tried again', async () => {
  intercept('POST /_sandbox/cognito', () => new Promise(() => {}), { once: true });
  await openApp('/login');
  await fill({ 'E-mail': 'owner@example.com', Password: PASSWORD });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  await press('Login');
  await vi.waitUntil(() => calls('POST /_sandbox/cognito').length === 1, 20_000);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await screen.findByRole('alert')).toHaveTextContent('took too long to answer');

  await press('Login');
  await expectAddress('/asha-foods/dashboard');
});

test('blank fields are named, and nothing is sent', async () => {
  await openApp('/login');
  await press('Login');
  expect(await screen.findByText('E-mail is required')).toBeVisible();
  expect(calls('POST')).toEqual([]);
});

describe('the redirect parameter', () => {
  test('brings a visitor back to the page they asked for, query and all', async () => {
    await openApp('/asha-foods/notifications?all=true');
    await expectAddress('/login?redirect=%2Fasha-foods%2Fnotifications%3Fall%3Dtrue');
    await logIn('owner@example.com');
    await expectAddress('/asha-foods/notifications?all=true');
  });

  // prettier-ignore
  test.each(['https://example.org/', '//example.org', '/\\example.org', '/\t/example.org', '/.//example.org', 'javascript:alert(1)'])(
    'never leads to %j',
    async (target) => {
      await openApp(`/login?redirect=${encodeURIComponent(target)}`, { as: 'owner' });
      await expectAddress('/asha-foods/dashboard');
    },
  );
});

describe('further steps', () => {
  const NEW_PASSWORD = { 'New password': 'Changed#2027', 'Confirm password': 'Changed#2027' };

  async function logInWithStatus(status) {
    saveAccount(world, { ...world.db.get(ACCOUNT, 'owner@example.com'), status });
    await openApp('/login');
    await logIn('owner@example.com');
  }

  async function resendCode() {
    await press('Resend');
    await screen.findByText('We have sent you a new mail');
    return world.db.find(MAIL)[0];
  }

  test('an unverified e-mail is verified by code', async () => {
    await logInWithStatus('UNCONFIRMED');
    const { code } = await resendCode();
    await fill({ 'Verification code': `${code.slice(0, 3)} ${code.slice(3)}` });
    await press('Verify code');
    await expectAddress('/asha-foods/dashboard');
  });

  test('an unverified e-mail is verified by link, and not before', async () => {
    await logInWithStatus('UNCONFIRMED');
    const { link } = await resendCode();
    await press('Verified by the link');
    expect(await screen.findByText(/not verified yet/)).toBeVisible();

    await fetch(link);
    await press('Verified by the link');
    await expectAddress('/asha-foods/dashboard');
  });

  test('a required reset takes a code and a new password', async () => {
    await logInWithStatus('RESET_REQUIRED');
    const { code } = await resendCode();
    await fill({ 'Verification code': code, ...NEW_PASSWORD });
    await press('Reset password');
    await expectAddress('/asha-foods/dashboard');
  });

  test('a temporary password is replaced, once both entries match', async () => {
    await logInWithStatus('FORCE_CHANGE_PASSWORD');
    await fill({ ...NEW_PASSWORD, 'Confirm password': 'Different#2027' });
    await press('Save password');
    expect(await screen.findByText(/does not match/)).toBeVisible();

    await fill(NEW_PASSWORD);
    await press('Save password');
    await expectAddress('/asha-foods/dashboard');
  });

  test('any other step is explained', async () => {
    intercept('POST /_sandbox/cognito', () =>
      Response.json({ ChallengeName: 'SOFTWARE_TOKEN_MFA', ChallengeParameters: {}, Session: 's' }),
    );
    await openApp('/login');
    await logIn('owner@example.com');
    expect(await screen.findByRole('alert')).toHaveTextContent('does not offer');
  });
});
