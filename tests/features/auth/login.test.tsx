import { screen, waitFor } from '@testing-library/dom';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ACCOUNT, saveAccount } from '@/sandbox/cognito/accounts';
import { MAIL } from '@/sandbox/mail';
import { recordPassword } from '@/sandbox/cognito/srp';
import { CONFIG, saveConfig } from '@/sandbox/records';
import { expectAddress, fill, openApp, PASSWORD, press, user } from '../../support/app';
import { calls, changeSettings, intercept, world } from '../../support/backend';
import { interceptCognito, refusal } from './cognito';

async function logIn(username, password = PASSWORD) {
  await fill({ 'E-mail or username': username, Password: password });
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
  ['500', () => new Response('{}', { status: 500 }), 'The login service is unavailable'],
  ['403', () => new Response('{}', { status: 403 }), 'You do not have access to this'],
  [
    '503 with a web page',
    () => new Response('<html>Down</html>', { status: 503 }),
    'The login service is unavailable',
  ],
  ['HTML', () => new Response('<html>Sign in</html>'), 'The login service is unavailable'],
  ['malformed JSON', () => new Response('{"Auth'), 'The login service is unavailable'],
])('%s from Cognito is put in plain words, and the form stays', async (_, answer, says) => {
  intercept('POST /_sandbox/cognito', answer);
  await openApp('/login');
  await logIn('owner@example.com');
  expect(await screen.findByRole('alert')).toHaveTextContent(says);
  expect(screen.getByLabelText('E-mail or username')).toHaveValue('owner@example.com');
});

test('a login that Cognito never answers ends, and can be tried again', async () => {
  intercept('POST /_sandbox/cognito', () => new Promise(() => {}), { once: true });
  await openApp('/login');
  await fill({ 'E-mail or username': 'owner@example.com', Password: PASSWORD });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  await press('Login');
  await vi.waitUntil(() => calls('POST /_sandbox/cognito').length === 1, 20_000);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await screen.findByRole('alert')).toHaveTextContent('took too long to answer');

  await press('Login');
  await expectAddress('/asha-foods/dashboard');
});

test.each(['Owner@example.com', 'OWNER@EXAMPLE.COM'])('%s is the owner', async (typed) => {
  await openApp('/login');
  await logIn(typed);
  await expectAddress('/asha-foods/dashboard');
});

test('an older account with capitals is tried first, and keeps its spelling', async () => {
  const username = 'Owner@example.com';
  const password = recordPassword(username, PASSWORD);
  const owner = world.db.get(ACCOUNT, 'owner@example.com');
  saveAccount(world, { ...owner, username, password, status: 'UNCONFIRMED' });
  await openApp('/login');
  await logIn(username);
  await press('Resend');
  await screen.findByText(/We have sent a mail/);
  expect(calls('POST /_sandbox/cognito').at(-1).body.Username).toBe(username);
});

test.each([
  ['UserNotFoundException', 'User does not exist.', 'Incorrect username or password.'],
  ['NotAuthorizedException', 'User is disabled.', 'This account is switched off'],
  ['NotAuthorizedException', 'Password attempts exceeded', 'too many tries'],
  ['UserLambdaValidationException', 'Closed for the holidays', 'Closed for the holidays'],
])('%s “%s” at login reads “%s”', async (name, message, says) => {
  interceptCognito('InitiateAuth', refusal(name, message));
  await openApp('/login');
  await logIn('owner@example.com');
  expect(await screen.findByRole('alert')).toHaveTextContent(says);
});

test.each(['LastAuthUser', 'refreshToken'])(
  'a browser with no room for %s says so, and keeps no half of a sign-in',
  async (name) => {
    const store = Storage.prototype.setItem;
    const setItem = vi
      .spyOn(Storage.prototype, 'setItem')
      .mockImplementation(function (key, value) {
        if (key.endsWith(name)) throw new DOMException('Failed to execute', 'QuotaExceededError');
        store.call(this, key, value);
      });
    onTestFinished(() => setItem.mockRestore());
    await openApp('/login');
    await logIn('owner@example.com');
    expect(await screen.findByRole('alert')).toHaveTextContent('This browser has no room left');
    expect(Object.keys(localStorage)).toEqual([]);

    setItem.mockRestore();
    await press('Login');
    await expectAddress('/asha-foods/dashboard');
  },
);

describe('a visitor’s address', () => {
  test.each(['/nope', '/nope/', '/asha-foods/nope', '/a/b/c'])('%s is not found', async (path) => {
    await openApp(path);
    expect(await screen.findByText('Oops! Page not found.')).toBeVisible();
  });

  test.each(['/home', '/admin', '/ibc', '/asha-foods/teams'])('%s leads to login', async (path) => {
    await openApp(path);
    await expectAddress(`/login?redirect=${encodeURIComponent(path)}`);
  });

  test('one that is a unit’s after all opens after login', async () => {
    await openApp('/kaveri-looms');
    await screen.findByText(/If it is your organisation’s address, log in/);
    await press('Login');
    await logIn('owner@example.com');
    await waitFor(() => expect(location.pathname).toMatch(/^\/kaveri-looms/));
    expect(await screen.findByText('Welcome, Asha Kulkarni')).toBeVisible();
  });
});

test('blank fields are named, and nothing is sent', async () => {
  await openApp('/login');
  await press('Login');
  expect(await screen.findByText('E-mail or username is required')).toBeVisible();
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
    await screen.findByText('We have sent a mail to o***@e***.');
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

  test('a required reset sends a code, and takes it with a new password', async () => {
    await logInWithStatus('RESET_REQUIRED');
    await screen.findByText(/We have sent a mail to o\*\*\*@e\*\*\*/);
    const [{ code }] = world.db.find(MAIL);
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

  test.each([
    [
      'says that it came by SMS',
      () =>
        Response.json({ CodeDeliveryDetails: { DeliveryMedium: 'SMS', Destination: '+***01' } }),
      'Your password has to be reset. We have sent an SMS to +***01.',
    ],
    ['promises none that was not sent', refusal('LimitExceededException'), /could not send a code/],
  ])('a required reset asks for a code, and %s', async (_, answer, says) => {
    interceptCognito('ForgotPassword', answer);
    await logInWithStatus('RESET_REQUIRED');
    expect(await screen.findByText(says)).toBeVisible();
    expect(screen.getByLabelText('Verification code')).toBeVisible();
  });

  test('attributes that the pool requires are asked for with the new password', async () => {
    const requiredAttributes = JSON.stringify(
      ['phone_number', 'name', 'nickname'].map((name) => `userAttributes.${name}`),
    );
    interceptCognito('InitiateAuth', () =>
      Response.json({
        ChallengeName: 'NEW_PASSWORD_REQUIRED',
        ChallengeParameters: { requiredAttributes },
        Session: 'lapsed',
      }),
    );
    await logInWithStatus('FORCE_CHANGE_PASSWORD');
    await fill({ ...NEW_PASSWORD, 'Phone number': '098765-43210', nickname: 'Ash' });
    await press('Save password');
    await screen.findByText('Full name is required');
    await fill({ 'Full name': 'Asha K' });
    await press('Save password');
    await screen.findByText('This login took too long. Go back, and log in again.');
    expect(calls('POST /_sandbox/cognito').at(-1).body.ChallengeResponses).toMatchObject({
      'userAttributes.phone_number': '+919876543210',
      'userAttributes.name': 'Asha K',
      'userAttributes.nickname': 'Ash',
      NEW_PASSWORD: 'Changed#2027',
    });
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
