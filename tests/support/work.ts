import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { expect, vi } from 'vitest';
import { WORK } from '@/sandbox/records';
import { press, user } from './app';
import { world } from './backend';

export const TRACKER = '/asha-foods/apps/ticketapp';

export const workTitled = (title) => world.db.find(WORK, { where: { title } })[0];

export const dialogNamed = async (name) => within(await screen.findByRole('dialog', { name }));

export const textFile = (name, content = name) => new File([content], name, { type: 'text/plain' });

/** Ticks the checkbox of each row that shows one of these texts. */
export async function check(...texts) {
  for (const text of texts) {
    const row = (await screen.findByText(text)).closest('[role=row]');
    await user.click(row.querySelector('input[type=checkbox]'));
  }
}

export async function chooseInBulk(menu, choice) {
  await press(menu);
  await press(choice, within(await screen.findByRole('menu')));
}

/** Moves a card one lane by keyboard. jsdom has no layout, so the lanes are given one. */
export async function drag(title, direction) {
  const card = (await screen.findByText(title)).closest('[data-rfd-draggable-id]');
  const lanes = [...document.querySelectorAll('[data-rfd-droppable-id]')];
  vi.spyOn(document.documentElement, 'clientWidth', 'get').mockReturnValue(2_000);
  vi.spyOn(document.documentElement, 'clientHeight', 'get').mockReturnValue(2_000);
  vi.spyOn(Element.prototype, 'getBoundingClientRect').mockImplementation(function () {
    const lane = this.closest('[data-rfd-droppable-id]');
    if (!lane) return new DOMRect(0, 0, 2_000, 2_000);
    const place = [...lane.querySelectorAll('[data-rfd-draggable-id]')].indexOf(this);
    return new DOMRect(
      lanes.indexOf(lane) * 220,
      Math.max(place, 0) * 50,
      200,
      place < 0 ? 1_000 : 40,
    );
  });
  const announced = (text) =>
    waitFor(() => expect(document.querySelector('[id^=rfd-announcement]')).toHaveTextContent(text));

  card.focus();
  fireEvent.keyDown(card, { keyCode: 32 });
  await announced('Picked up');
  fireEvent.keyDown(card, { keyCode: direction === 'left' ? 37 : 39 });
  await announced('Over');
  fireEvent.keyDown(card, { keyCode: 32 });
}

/** Collects the files that the page hands to the browser, as `{name, blob}`. */
export function watchDownloads() {
  const downloads = [];
  const blobs = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:download');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function () {
    downloads.push({ name: this.download, blob: blobs.mock.lastCall[0] });
  });
  return downloads;
}
