import { mkdirSync, writeFileSync } from 'node:fs';
import { ENGINES } from './support/engines';
import { shortJourney } from './support/shortJourney';
import { expect, test } from './support/test';

for (const [name, start] of Object.entries(ENGINES)) {
  test(`the short journey works in ${name}`, async ({ server }, { outputDir }) => {
    test.slow();
    mkdirSync(outputDir, { recursive: true });
    const browser = await start(outputDir);
    try {
      await shortJourney(browser, server.url, outputDir);
    } finally {
      await browser
        .screenshot()
        .then((picture) => writeFileSync(`${outputDir}/last.png`, picture))
        .finally(browser.close);
    }
  });
}

test('only an older browser is told that it is too old, even if no script runs', async ({
  page,
}) => {
  const message = page.getByText('This browser is too old for this site');
  await page.goto('/login');
  await expect(page.getByRole('heading', { name: 'Welcome back' })).toBeVisible();
  await expect(message).toBeHidden();

  // An older browser does not know the unit that the page asks about.
  await page.route('**/*.js', (route) => route.abort());
  await page.route('**/login', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('1lh', '1unknown') });
  });
  await page.reload();
  await expect(message).toBeInViewport();
  await expect(page.getByRole('progressbar')).toBeHidden();
});
