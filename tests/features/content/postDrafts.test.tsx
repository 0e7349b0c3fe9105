import { screen, waitFor, within } from '@testing-library/dom';
import { expect, test, vi } from 'vitest';
import { POST } from '@/sandbox/api/posts';
import { unsavedEntries } from '@/shared/storage/entries';
import { expectAddress, fill, openApp, press, reloadApp } from '../../support/app';
import { calls, world } from '../../support/backend';

const RATE = 'Subsidy rate (optional)';
const LINK = 'Apply link (optional)';
const expectValue = (label, value) =>
  waitFor(() => expect(screen.getByLabelText(label)).toHaveValue(value));

/** Stores a draft of a new post as version 1 of the entry does. */
function storeDraft(type, values) {
  const value = { [`new.${type}`]: { values, original: { identifier: '', type } } };
  const key = 'bizsetu:root%40example.com:draft.posts:ibc';
  localStorage.setItem(key, JSON.stringify({ version: 1, value }));
}

test('switching a new post’s type and back keeps everything, through a reload too', async () => {
  await openApp('/ibc/create-post', { as: 'root' });
  await press('Add conditions, benefit and dates');
  await fill({ Title: 'Looms', [LINK]: 'example.com/apply', [RATE]: '12' });
  await fill({ Type: 'FAQ' });
  await fill({ Category: 'Investor', Type: 'Course reading' });
  await expectValue('Category', '');
  await fill({ Type: 'FAQ' });
  await expectValue('Category', 'Investor');
  await fill({ Type: 'Government scheme' });
  await expectValue(RATE, '12');

  await reloadApp();
  await screen.findByText(/This is the draft that you left here/);
  await expectValue(RATE, '12');
  await expectValue(LINK, 'example.com/apply');
  await expectValue('Title', 'Looms');
});

test('an FAQ is published without the scheme fields that are hidden, and leaves no draft', async () => {
  const values = { type: 'Faq', title: 'Why?', category: 'Business' };
  const content = JSON.stringify([{ type: 'paragraph', children: [{ text: 'Because.' }] }]);
  storeDraft('govtscheme', { ...values, content, applyUrl: 'no link', terms: { subsidy: 'many' } });
  await openApp('/ibc/create-post', { as: 'root' });
  await screen.findByText('Because.');
  await press('Publish');
  await expectAddress('/ibc/faq-dash');
  expect(calls('POST /post')[0].body).toEqual({
    ...values,
    summary: '',
    featuredImage: '',
    content: JSON.parse(content),
  });
  expect(unsavedEntries('root@example.com')).toEqual([]);
});

test('a draft that was published before a reload is not published twice', async () => {
  const { title, category, content } = world.db.get(POST, 'article-1');
  storeDraft('Faq', { title, category, content: JSON.stringify(content), summary: 'Changed' });
  await openApp('/ibc/create-faq', { as: 'root' });
  await expectValue('Question', title);
  await press('Publish');
  await press('Keep only the first');
  await expectAddress('/ibc/faq-dash');
  expect(calls('POST /post')).toEqual([]);
});

test('an edit outlives a reload, and keeps what someone else changed meanwhile', async () => {
  await openApp('/ibc/govtscheme/needs', { as: 'root' });
  await fill({ [RATE]: '30' });
  world.db.put(POST, 'needs', { ...world.db.get(POST, 'needs'), title: 'Theirs' }, ['ibc']);
  await reloadApp();
  await expectValue(RATE, '30');
  await press('Update');
  await expectAddress('/ibc/govtscheme-dash');
  expect(world.db.get(POST, 'needs')).toMatchObject({
    title: 'Theirs',
    tags: expect.arrayContaining(['fit:subsidy=30']),
  });
  expect(unsavedEntries('root@example.com')).toEqual([]);
});

test('Discard brings back the post as it is now', async () => {
  await openApp('/ibc/govtscheme/needs', { as: 'root' });
  await fill({ [RATE]: '30' });
  world.db.put(POST, 'needs', { ...world.db.get(POST, 'needs'), title: 'Theirs' }, ['ibc']);
  await reloadApp();
  await press('Discard');
  await press('Discard', within(await screen.findByRole('dialog')));
  await expectValue('Title', 'Theirs');
  await expectValue(RATE, '25');
  expect(unsavedEntries('root@example.com')).toEqual([]);
});

test('when no draft can be stored, the form says so and asks before leaving', async () => {
  await openApp('/ibc/govtscheme/needs', { as: 'root' });
  await screen.findByLabelText(RATE);
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await fill({ [RATE]: '30' });
  await screen.findByText(/cannot save a draft/);
  await press('Cancel');
  expect(await screen.findByText('Leave without saving?')).toBeVisible();
});
