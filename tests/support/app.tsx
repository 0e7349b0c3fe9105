import { CacheProvider } from '@emotion/react';
import { fireEvent, screen, waitFor } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { expect } from 'vitest';
import { createApp } from '@/app/createApp';
import { loadIdentity } from '@/session/loadIdentity';
import { restoreLanguage } from '@/shared/language/language';
import { styleCache } from './quickDom';
import { render } from './render';

export const PASSWORD = 'Sandbox#2026';

export const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });

let app;

export function stopApp() {
  app?.unmount();
  app?.stop();
  app?.router.dispose();
  app = undefined;
}

/** Opens the whole app at `path`, as a page load does. `as` first logs in a person such as `'owner'`. */
export async function openApp(path, { as } = {}) {
  stopApp();
  if (as) await (await loadIdentity()).logIn(`${as}@example.com`, PASSWORD);
  history.replaceState(null, '', path);
  await restoreLanguage();
  const created = await createApp();
  app = {
    ...created,
    ...render(<CacheProvider value={styleCache}>{created.element}</CacheProvider>),
  };
  return app;
}

export const address = () => location.pathname + location.search;

export const reloadApp = () => openApp(address());

/** Goes to an address within the open app, as Back and Forward do. */
export function goTo(path) {
  history.pushState({ idx: history.state.idx + 1 }, '', path);
  fireEvent.popState(window);
}

export const expectAddress = (expected) => waitFor(() => expect(address()).toBe(expected));

/** Fills in fields by their labels: text is pasted over what is there, and options are chosen. */
export async function fill(values, container = screen) {
  for (const [label, value] of Object.entries(values)) {
    const field = await container.findByLabelText(label, { selector: 'input, textarea, select' });
    if (field.tagName === 'SELECT') {
      await waitFor(() => user.selectOptions(field, value));
    } else {
      await user.clear(field);
      if (value) await user.paste(value);
    }
  }
}

/** A matcher that a failure calls by `name`. */
const named = (matcher, name) => Object.assign(matcher, { toString: () => String(name) });

/** Clicks the button or link that has this text, once it is enabled. Far quicker than a query by role. */
export async function press(text, container = screen) {
  const isControl = (own, element) =>
    (text instanceof RegExp ? text.test(own) : own === text) &&
    element.closest('button, a, [role^=menuitem]') &&
    !element.closest('[disabled]');
  await user.click(await container.findByText(named(isControl, text)));
}

/** Looks by selector, since a query by role at every change of the page would starve the app. */
export const dialogCloses = () =>
  waitFor(() => expect(document.querySelectorAll('[role=dialog]')).toHaveLength(0));

/** The text of one column of the table on screen, top to bottom. */
export const column = (id) =>
  [...document.querySelectorAll(`[role=gridcell][data-field="${id}"]`)].map(
    (cell) => cell.textContent,
  );

export const expectColumn = (id, expected) => waitFor(() => expect(column(id)).toEqual(expected));
