import { expect, test } from '../../e2e/support/test';
import { serveBacklog } from '../support/backlog';
import { median, report } from '../support/report';
import { cpuClock, timeAction } from '../support/timeAction';

const TICKETS = 10_000;
const TARGET_MS = 100;
const ALL_TICKETS = '/asha-foods/apps/ticketapp?tab=1&allStatus=any';

/** Clicks without Playwright's own checks, which run in the page and would be timed with it. */
async function clickOn(page, selector) {
  const { x, y, height } = await page.locator(selector).first().boundingBox();
  return () => page.mouse.click(x + 24, y + height / 2);
}

test('10,000 tickets', async ({ visitAs, browser }) => {
  const page = await visitAs('owner');
  await serveBacklog(page, TICKETS);
  const readCpu = await cpuClock(page);
  const samples = {};
  const time = async (name, selector, act) =>
    (samples[name] ??= []).push(await timeAction(page, readCpu, selector, act));

  async function search(name, selector) {
    await page.locator('[aria-label="Search tickets"]').focus();
    // Each of these keys changes how many tickets match.
    for (const key of [...'7123', 'Backspace', 'Backspace', 'Backspace', 'Backspace']) {
      await time(name, selector, () => page.keyboard.press(key));
    }
  }

  await page.goto(ALL_TICKETS);
  await expect(
    page.locator('[role=status]').getByText('1–10 of 10,000', { exact: true }),
  ).toBeVisible();
  await search('List: search keystroke', '[role=tabpanel] [role=status]');

  for (const column of ['title', 'project', 'sprint', 'status', 'priority', 'due', 'title']) {
    const click = await clickOn(page, `[role=columnheader][data-field=${column}]`);
    await time('List: sort', '[role=gridcell][data-field=title]', click);
  }

  for (let row = 0; row < 7; row++) {
    const click = await clickOn(page, `[data-rowindex="${row}"] [data-field=title]`);
    await time('List: open the drawer', '[role=dialog] form', click);
    await page.keyboard.press('Escape');
    await page.locator('[role=dialog]').waitFor({ state: 'detached' });
  }

  await page.goto(`${ALL_TICKETS}&view=board`);
  await expect(page.locator('[role=tab]').getByText('10,000')).toBeVisible();
  for (let move = 0; move < 5; move++) {
    await page.locator('section[aria-label=Open] [role=button]').first().focus();
    await time('Board: pick up a card', '[id^=rfd-announcement]', () =>
      page.keyboard.press('Space'),
    );
    await page.keyboard.press('ArrowRight');
    await time('Board: drop it', 'section[aria-label=Assigned]', () =>
      page.keyboard.press('Space'),
    );
  }
  await search('Board: search keystroke', '[role=tabpanel]');

  const results = Object.entries(samples).map(([action, runs]) => ({
    action,
    runs: runs.length,
    median: Math.round(median(runs.map(({ elapsed }) => elapsed))),
    slowest: Math.round(Math.max(...runs.map(({ elapsed }) => elapsed))),
    medianCpu: Math.round(median(runs.map(({ cpu }) => cpu))),
  }));
  report(browser, results);
  const missed = results.filter(
    ({ action, median }) => action.startsWith('List') && median >= TARGET_MS,
  );
  expect(missed).toEqual([]);
});
