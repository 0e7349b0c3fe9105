import { OTHER_PAGES, UNIT_PAGES, VISITS } from './support/accessTable';
import { expect, test } from './support/test';

/** Goes to each address as Back and Forward do, which spares a page load, and says what came up. */
function outcomesOf(page, addresses) {
  return page.evaluate(async (list) => {
    const heading = () => document.querySelector('h1');
    const BUSY = '[aria-label="Loading"], [aria-label="Opening the page"]';

    async function until(isReached) {
      const deadline = Date.now() + 10_000;
      while (!(heading() && isReached() && !document.querySelector(BUSY))) {
        if (Date.now() > deadline) return false;
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      return true;
    }

    await until(() => true);
    const outcomes = {};
    for (const address of list) {
      const [before, words] = [heading(), heading()?.textContent];
      history.pushState(null, '', address);
      dispatchEvent(new PopStateEvent('popstate'));
      const hasSettled = await until(() => heading() !== before || before.textContent !== words);
      const fault = /Page not found|could not be shown/.exec(document.body.textContent)?.[0];
      if (!hasSettled) outcomes[address] = 'never settled';
      else
        outcomes[address] =
          location.pathname === '/permission-error' ? 'refused' : (fault ?? 'opens');
    }
    return outcomes;
  }, addresses);
}

for (const [visit, [person, ouid]] of Object.entries(VISITS)) {
  test(`${person} in ${ouid} opens just the pages they should`, async ({ visitAs }) => {
    test.slow();
    const outcome = (open, who) => (open.includes(who) ? 'opens' : 'refused');
    const expected = Object.fromEntries([
      ...UNIT_PAGES.flatMap(({ open, paths }) =>
        paths.map((path) => [`/${ouid}/${path}`, outcome(open, visit)]),
      ),
      ...OTHER_PAGES.flatMap(({ open, paths }) =>
        paths.map((path) => [path, outcome(open, person)]),
      ),
    ]);

    const page = await visitAs(person, { reducedMotion: 'reduce' });
    await page.goto('/404');
    expect(await outcomesOf(page, Object.keys(expected))).toEqual(expected);
  });
}
