import { onTestFinished } from 'vitest';

let isShown = false;

export const areMenusShown = () => isShown;

/** The shell's menus are most of a page's elements, so only a test that calls this has them drawn. */
export function showMenus() {
  isShown = true;
  onTestFinished(() => void (isShown = false));
}
