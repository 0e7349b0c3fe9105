import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** What axe finds wrong with the page as it stands, a line for each element. `except` is a selector. */
export async function axeViolations(page, except) {
  // Sending axe anew, and gathering its results in a second page, would take most of the time.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const axe = new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] });
  const { violations } = await (except ? axe.exclude(except) : axe).withTags(WCAG_22_AA).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
  );
}

/** The page, and any open dialog or drawer, if it is wider than the window. */
export const sidewaysScrolling = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, [role=dialog], [role=dialog] > *')]
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
      .map(({ tagName, scrollWidth }) => `${tagName} scrolls sideways, to ${scrollWidth} px`),
  );

/** For a state that only a journey reaches, and the sweep does not. */
export async function expectAccessible(page) {
  // Part-way down, axe takes a control that is passing under the top bar for a small one.
  await page.evaluate(() => scrollTo(0, 0));
  // A colour that is still changing would be judged half-way.
  await page.waitForFunction(() =>
    document.getAnimations().every((animation) => !(animation instanceof CSSTransition)),
  );
  expect([...(await axeViolations(page)), ...(await sidewaysScrolling(page))]).toEqual([]);
}

/** Gives each control the focus, down the page and back up, and names those that a bar covers. */
export const hiddenFocus = (page) =>
  page.evaluate(() => {
    if (document.querySelector('[role=dialog], [role=menu]')) return [];
    const bars = [
      ...document.querySelectorAll('header, [aria-label=Shortcuts], [aria-label="Selected rows"]'),
    ];
    const controls = [...document.querySelectorAll('main *')].filter(
      (element) => element.tabIndex >= 0 && element.checkVisibility(),
    );
    return [...controls, ...controls.toReversed()].flatMap((control) => {
      control.focus();
      if (document.activeElement !== control) return [];
      const { top, bottom, height } = control.getBoundingClientRect();
      const isCovered = bars.some((bar) => {
        const edges = bar.getBoundingClientRect();
        const covered = Math.min(bottom, edges.bottom) - Math.max(top, edges.top);
        // A tall field is scrolled only as far as its caret.
        return !bar.contains(control) && covered > 0 && height - covered < Math.min(height, 24);
      });
      return isCovered ? `focus is hidden on ${control.outerHTML.slice(0, 200)}` : [];
    });
  });
