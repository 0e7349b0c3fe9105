import { axeViolations, hiddenFocus, sidewaysScrolling } from './support/accessible';
import { installPseudoLanguage, switchTo } from './support/pseudoLanguage';
import { open, settle, sweep } from './support/sweep';
import { expect } from './support/test';

const DESK = { width: 1440, height: 900 };
const PHONE = { width: 360, height: 740 };

/** These are the same on every page, and hold most of its elements. */
const MENUS = 'nav[aria-label=Main], nav[aria-label=Shortcuts], nav[aria-label="Business tools"]';

async function show(page, viewport, colorScheme) {
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
  await page.evaluate(async (scheme) => {
    do await new Promise(requestAnimationFrame);
    while (!document.documentElement.hasAttribute(`data-${scheme}`));
    scrollTo(0, 0);
  }, colorScheme);
  await settle(page);
}

async function expectAccessibleAtBothWidths(page, where, turn) {
  // Each view is seen in both themes. They swap widths from one view to the next.
  const [onDesk, onPhone] = turn % 2 ? ['dark', 'light'] : ['light', 'dark'];
  const except = turn < 2 ? undefined : MENUS;
  await show(page, DESK, onDesk);
  expect.soft(await axeViolations(page, except), `${where} in ${onDesk}`).toEqual([]);
  await show(page, PHONE, onPhone);
  const faults = [
    ...(await axeViolations(page, except)),
    ...(await sidewaysScrolling(page)),
    ...(await hiddenFocus(page)),
  ];
  expect.soft(faults, `${where} on a phone, in ${onPhone}`).toEqual([]);
}

async function expectTranslatedToFit(page, where, { switchToPseudo, untranslated }) {
  await switchToPseudo();
  await settle(page);
  const faults = [...(await untranslated()), ...(await sidewaysScrolling(page))];
  expect.soft(faults, `${where} in another language`).toEqual([]);

  await page.evaluate(switchTo, 'ta');
  await page.evaluate(() => document.fonts.ready);
  expect.soft(await sidewaysScrolling(page), `${where} in Tamil`).toEqual([]);
}

sweep('accessible and translated', async (page) => {
  const pseudoLanguage = await installPseudoLanguage(page);
  let turn = 0;
  return async ({ address, row, wizard, steps, inDrawer }) => {
    let views = 0;
    async function check() {
      const where = `${address}, view ${++views}`;
      await expectAccessibleAtBothWidths(page, where, turn++);
      await expectTranslatedToFit(page, where, pseudoLanguage).finally(() =>
        page.evaluate(switchTo, 'en'),
      );
      await show(page, DESK, 'light');
    }
    await open(page, address);
    await check();
    await wizard?.(page, check);
    for (const step of steps) await step(page, check);
    if (!row) return;
    await row(page);
    await settle(page);
    await check();
    for (const step of inDrawer) await step(page, check);
  };
});
