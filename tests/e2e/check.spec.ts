import { bizsetu } from './support/server';
import { expect, test } from './support/test';

const BIZSETU_CHECK_PASSWORD = 'Sandbox#2026';

const check = (server, env = { BIZSETU_CHECK_PASSWORD }, ...flags) =>
  bizsetu(['check', '--user', 'owner@example.com', '--origin', server.url, ...flags], env);

test('bizsetu check signs in by SRP, and exits with 0 when nothing differs', ({ server }) => {
  const { status, stdout, stderr } = check(server);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/^ok +Sign-in flow +USER_SRP_AUTH/m);
  expect(stdout).toMatch(/^ok +Signed download/m);
  expect(stdout).toMatch(/differs: 0,/);
});

test('it takes the password from no flag, and does not wait for one without a terminal', ({
  server,
}) => {
  const flagged = check(server, {}, `--password=${BIZSETU_CHECK_PASSWORD}`);
  expect(flagged.status).toBe(1);
  expect(flagged.stdout + flagged.stderr).not.toContain(BIZSETU_CHECK_PASSWORD);
  expect(check(server, {})).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Set BIZSETU_CHECK_PASSWORD'),
  });
});

test.describe('in minimal mode', () => {
  test.use({ minimal: true });

  test('it exits with 1, for the missing status alone', ({ server }) => {
    const { status, stdout } = check(server);
    expect(status).toBe(1);
    expect(stdout.match(/^differs.*/gm)).toEqual([expect.stringContaining('Work-order status')]);
  });
});
