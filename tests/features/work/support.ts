import { screen, within } from '@testing-library/react';
import { vi } from 'vitest';
import { WORK } from '@/sandbox/records';
import { user } from '../../support/app';
import { world } from '../../support/backend';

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

/** Collects the files that the page hands to the browser, as `{name, blob}`. */
export function watchDownloads() {
  const downloads = [];
  const blobs = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:download');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function () {
    downloads.push({ name: this.download, blob: blobs.mock.lastCall[0] });
  });
  return downloads;
}
