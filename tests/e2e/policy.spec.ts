import { expect, test } from './support/test';

test('the policy stops inline scripts, eval and calls to other origins', async ({
  page,
  server,
  faults,
}) => {
  await page.goto('/login');
  // The same server, under a name that the settings do not give.
  const elsewhere = server.url.replace('127.0.0.1', 'localhost');
  const outcome = await page.evaluate(async (address) => {
    const ran = (window.ran = []);
    const script = document.createElement('script');
    document.body.append(Object.assign(script, { text: 'ran.push("inline")' }));
    await fetch(address, { mode: 'no-cors' }).then(
      () => ran.push('call'),
      () => 'refused',
    );
    // Only now, since the first turn of a test's own script is exempt from the policy.
    setTimeout('ran.push("eval")');
    await new Promise((resolve) => setTimeout(resolve));
    return ran;
  }, elsewhere);

  expect(outcome).toEqual([]);
  for (const blocked of ['inline', 'eval', elsewhere]) {
    await expect.poll(() => faults.join()).toContain(`blocked ${blocked}`);
  }
  await page.close();
  faults.length = 0;
});
