import { screen, waitFor } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { WORK } from '@/sandbox/records';
import { column, openApp, press, user } from '../support/app';
import { calls, failWith, intercept, world } from '../support/backend';
import { check, TRACKER, watchDownloads, workTitled } from '../support/work';

const BOX = 'Offer a sampler box';
const RACKS = 'Label the storeroom racks';
const LOANS = '/deccan-partners/loanreq-wq-dash?tab=1';

async function choose(menu, choice) {
  await press(menu);
  await press(choice);
}

describe('bulk actions', () => {
  test('each row that fails is named and stays checked, and the rest are saved', async () => {
    const refusal = failWith(400, { error: 'Locked' });
    intercept(`PUT /work/${workTitled(RACKS).identifier}`, refusal, { once: true });
    await openApp(`${TRACKER}?tab=1&q=p4`, { as: 'owner' });
    await check(BOX, RACKS);
    await choose('Assign to', 'Lakshmi Iyer');

    const notice = (await screen.findByText('1 item could not be updated')).parentElement;
    expect(notice).toHaveTextContent(`${RACKS}: Locked`);
    expect(workTitled(BOX)).toMatchObject({ status: 'ASSIGNED', userDisplayName: 'Lakshmi Iyer' });
    expect(screen.getByText('1 selected')).toBeVisible();

    await choose('Set status', 'In progress');
    await screen.findByText('1 item updated');
    expect(workTitled(RACKS)).toMatchObject({
      status: 'INPROGRESS',
      username: 'owner@example.com',
    });
    expect(calls('PUT /work/')).toHaveLength(3);
  });

  test('requests can be given a priority, but are never closed', async () => {
    await openApp(LOANS, { as: 'partner' });
    await check('Nandi Prints');
    await press('Set status');
    const offered = [...document.querySelectorAll('[role=menuitem]')].map(
      (item) => item.textContent,
    );
    expect(offered).toEqual(['Open', 'Assigned', 'In progress']);
    await user.keyboard('{Escape}');

    await choose('Set priority', 'P1 · Urgent');
    await waitFor(() => expect(column('priority')).toContain('P1'));
  });

  test('a decided request is not reopened', async () => {
    await openApp(`${LOANS}&allStatus=closed&q=asha+approved`, { as: 'partner' });
    await check('Asha Foods');
    await choose('Set status', 'Open');
    expect(await screen.findByText(/can only be reopened from its own details/)).toBeVisible();
    expect(calls('PUT')).toEqual([]);
  });
});

describe('CSV export', () => {
  async function exported(downloads) {
    await waitFor(() => expect(downloads).toHaveLength(1));
    return Buffer.from(await downloads[0].blob.arrayBuffer()).toString();
  }

  test('holds every page of the view, in its order, and no text becomes a formula', async () => {
    const downloads = watchDownloads();
    const titles = [
      '=1+1\nx',
      ' @SUM(A1)',
      'चाय, "garam"',
      ...Array.from('12345678', (n) => `T${n}`),
    ];
    for (const [index, title] of titles.entries()) {
      const dueDate = `2999-01-${10 + index}`;
      const ticket = {
        identifier: title,
        title,
        type: 'Ticket',
        status: 'OPEN',
        primaryTag: 'Zed',
        dueDate,
      };
      world.db.put(WORK, title, ticket, ['asha-foods']);
    }
    await openApp(`${TRACKER}?tab=1&q=zed&sort=due`, { as: 'owner' });
    await screen.findByText('1–10 of 11');
    await press('Export CSV');

    const lines = (await exported(downloads)).split('\r\n');
    expect(downloads[0].name).toBe('tickets.csv');
    expect(lines).toHaveLength(12);
    expect(lines.slice(0, 4)).toEqual([
      '\uFEFFTitle,Project,Sprint,Status,Assignee,Priority,Due date,Overdue',
      `"'=1+1\nx",Zed,,Open,,,2999-01-10,No`,
      `"' @SUM(A1)",Zed,,Open,,,2999-01-11,No`,
      '"चाय, ""garam""",Zed,,Open,,,2999-01-12,No',
    ]);
  });

  test('of checked requests gives amounts as numbers', async () => {
    const downloads = watchDownloads();
    await openApp(LOANS, { as: 'partner' });
    await check('Asha Foods');
    await press('Export selected');
    const [, ...rows] = (await exported(downloads)).split('\r\n');
    expect(rows).toEqual([expect.stringMatching(/^Asha Foods,.*,2100000,Open,/)]);
  });
});
