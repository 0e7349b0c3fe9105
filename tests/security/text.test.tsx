import { screen, waitFor } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { followableLink, mediaSource } from '@/domain/links';
import { apiPath } from '@/shared/http/address';
import { createApi } from '@/shared/http/api';
import { provideTokens } from '@/shared/http/send';
import { expectAddress, openApp, PASSWORD } from '../support/app';
import { calls, failWith, intercept, tokenOf } from '../support/backend';
import { showMenus } from '../support/menus';

const MARKUP = '<marquee>A &amp; B</marquee>';

async function expectShownAsText() {
  await waitFor(() => expect(document.body).toHaveTextContent(MARKUP));
  expect(document.querySelector('marquee')).toBeNull();
}

test.each([
  ['GET /notification', '/ibc/notifications'],
  ['GET /document', '/ibc/document-dash'],
  ['GET /team', '/ibc/teams'],
  ['GET /booking', '/ibc/appointment-dash'],
  ['GET /course', '/ibc/course-dash'],
  ['GET /postcategory', '/ibc/govtscheme-category-dash'],
])('markup in a row of %s is shown as text', async (call, page) => {
  const row = {
    identifier: 'a',
    name: MARKUP,
    title: MARKUP,
    description: MARKUP,
    notifName: MARKUP,
    status: 'OPEN',
  };
  intercept(call, () => Response.json({ items: [row] }));
  showMenus();
  await openApp(page, { as: 'root' });
  await expectShownAsText();
});

test('markup in a service’s error is shown as text', async () => {
  intercept('GET /team', failWith(400, { error: MARKUP }));
  await openApp('/ibc/teams', { as: 'root' });
  await expectShownAsText();
});

test.each([
  'javascript:alert(1)',
  ' JavaScript://example.com/%0Aalert(1)',
  'java\tscript:alert(1)',
  'data:text/html,<p>Hello</p>',
  'data:image/svg+xml;base64,PHN2Zy8+',
  'file:///etc/hosts',
])('%j is neither a link nor a picture', (address) => {
  expect([followableLink(address), mediaSource(address)]).toEqual([null, null]);
});

test('text adds no segment to a path, no name to a query and no header', async () => {
  const text = 'a/b?c=1&d#e\r\nx-added: 1';
  const sent = [];
  intercept('GET /teamuser/:name', ({ request }) => void sent.push(request));
  intercept('GET /document', ({ request }) => void sent.push(request));
  provideTokens(() => tokenOf('owner'));
  const api = createApi({ ouid: 'asha-foods', chain: [text] });
  await Promise.allSettled([api.get(apiPath`/teamuser/${text}`, { teamId: text })]);
  await Promise.allSettled([api.get('/document', { query: { workId: text } })]);

  const [byPath, byQuery] = sent.map(({ url }) => new URL(url));
  expect(decodeURIComponent(byPath.pathname.split('/').at(-1))).toBe(text);
  expect([...byQuery.searchParams]).toEqual([['workId', text]]);
  expect(sent.map(({ headers }) => headers.get('x-added'))).toEqual([null, null]);
});

test('an address whose unit could not travel in a header is no page, and no call', async () => {
  await openApp('/शर्मा/teams', { as: 'root' });
  await expectAddress('/404');
  expect(calls('GET /orgunit/%')).toEqual([]);
});

test('a sign-in leaves no password in the browser', async () => {
  await openApp('/ibc/my-profile', { as: 'root' });
  await screen.findByText('My profile', { selector: 'h1' });
  const stored = JSON.stringify([{ ...localStorage }, { ...sessionStorage }]);
  expect(stored).toContain('idToken');
  expect(stored).not.toContain(PASSWORD);
});
