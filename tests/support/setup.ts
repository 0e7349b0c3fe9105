import '@testing-library/jest-dom/vitest';
import { Blob, File } from 'node:buffer';
import { configure } from '@testing-library/dom';
import { flushSync } from 'react-dom';
import { afterAll, afterEach, beforeAll, beforeEach, expect, vi } from 'vitest';
import { loadMenus } from '@/app/shell/useMenus';
import { loadGrid } from '@/shared/ui/table/useGrid';
import { stopApp } from './app';
import { network, resetBackend, takeBreaches } from './backend';
import { passTime } from './clock';
import { areMenusShown } from './menus';
import { cleanup, nextTask } from './render';

configure({
  asyncUtilTimeout: 20_000,
  // The page has no scripts, and its styles have no text.
  defaultIgnore: false,
  eventWrapper: flushSync,
  asyncWrapper: (wait) => wait().finally(nextTask),
  // A wait makes an error at every poll. The page's text is quicker to print than its markup, and says more.
  getElementError: (message, container) =>
    new Error(`${message ?? ''}\n\n${container.textContent}`),
});

// Node's own classes in place of jsdom's: its File reaches msw as the text "undefined", and jose
// does not recognise a key unless Buffer extends the global Uint8Array.
Object.assign(globalThis, { Blob, File, Uint8Array: Object.getPrototypeOf(Buffer) });
// MUI reads NODE_ENV many times in each render, and Node asks the system each time.
process.env = { ...process.env };
// jsdom has no layout.
window.scrollTo = () => {};
Element.prototype.scrollIntoView = () => {};
window.IntersectionObserver = class {
  observe() {}
  disconnect() {}
};

beforeAll(() => network.listen({ onUnhandledRequest: 'error' }));
// With the grid already here, no row is swapped from under a test. The browser tests cover the swap.
beforeAll(() => Promise.all([loadGrid(), loadMenus()]), 120_000);
beforeEach(() => resetBackend());
afterEach(() => {
  cleanup();
  stopApp();
  vi.useRealTimers();
  localStorage.clear();
  sessionStorage.clear();
  expect(takeBreaches(), 'calls outside the backend’s contract').toEqual([]);
});
afterAll(() => network.close());

// Files share their modules, so a lazy import that is cut off here would fail in the next file.
afterAll(() => vi.dynamicImportSettled(), 60_000);

// Menus and tabs come with the page here, so no test races them. The browser tests cover the delay.
vi.mock('@/shared/ui/layout/AfterContent', () => ({ AfterContent: ({ children }) => children }));

vi.mock('@/app/shell/useMenus', async (original) => {
  const { loadMenus, useMenus } = await original();
  function useMenusIfAsked() {
    const loaded = useMenus();
    return areMenusShown() ? loaded : undefined;
  }
  return { loadMenus, useMenus: useMenusIfAsked };
});

// A pause before a retry or a second read moves the clock, and takes a twentieth of the time.
vi.mock('@/shared/http/sleep', () => ({
  async sleep(ms) {
    const end = Date.now() + ms;
    await new Promise((resolve) => setTimeout(resolve, ms / 20));
    if (Date.now() < end) passTime(end - Date.now());
  },
}));

// pdfmake needs a browser and its fonts, so real PDFs are the browser tests' job.
vi.mock('@/widgets/pdf/fullPdf', () => ({
  fullPdf: vi.fn(async ({ cover }) => new Blob([`%PDF ${cover.name}`])),
}));
