import { screen, waitFor, within } from '@testing-library/dom';
import { describe, expect, test, vi } from 'vitest';
import { notify } from '@/sandbox/api/notifications';
import { WORK } from '@/sandbox/records';
import { dialogNamed, TRACKER, workTitled } from '../support/work';
import { expectAddress, fill, goTo, openApp, press, user } from '../support/app';
import {
  as,
  calls,
  changeStored,
  findStored,
  holdBack,
  intercept,
  world,
} from '../support/backend';
import { passTime } from '../support/clock';
import { showMenus } from '../support/menus';

const BOX = 'Offer a sampler box';
const POLLED = { toFake: ['Date', 'setInterval', 'clearInterval'], shouldAdvanceTime: true };

/** Lets a quarter of a minute pass at a time, with the calls that it starts answered. */
async function passMinutes(minutes) {
  for (let quarter = 0; quarter < minutes * 4; quarter++) {
    await vi.advanceTimersByTimeAsync(15_000);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

describe('a write and the reads around it', () => {
  async function renameBox() {
    await openApp(
      `${TRACKER}?tab=1&allStatus=open&q=sampler&identifier=${workTitled(BOX).identifier}`,
      { as: 'owner' },
    );
    await press('Edit text');
    await fill({ Title: 'My sampler' });
    await press('Update ticket');
    await screen.findByText('Ticket updated successfully');
  }

  test('the read that follows a write corrects it', async () => {
    await renameBox();
    changeStored('work', workTitled('My sampler').identifier, { title: 'Their sampler' });
    await screen.findByText('Their sampler', { selector: '[role=dialog] h2' });
    expect(screen.queryByText('My sampler')).toBeNull();
  });

  test('a long list is not read again for it', async () => {
    for (let index = 0; index < 700; index++) {
      world.db.put(WORK, `t${index}`, { identifier: `t${index}`, type: 'Ticket', status: 'OPEN' }, [
        'asha-foods',
      ]);
    }
    await renameBox();
    await screen.findByText('1–1 of 1');
    const listCalls = () =>
      calls('GET /work').filter(({ query }) => query.status === 'OPEN').length;
    const [lists, details] = [listCalls(), calls('GET /work/').length];
    await waitFor(() => expect(calls('GET /work/')).toHaveLength(details + 1));
    expect(listCalls()).toBe(lists);
  });
});

describe('what is on screen', () => {
  test('is refreshed about once a minute', async () => {
    vi.useFakeTimers(POLLED);
    await openApp('/asha-foods/teams', { as: 'owner' });
    await screen.findByText('Roasting, mixing and packing');
    changeStored('team', 'asha-foods/production', { description: 'Only roasting' });
    await passMinutes(0.75);
    expect(calls('GET /team')).toHaveLength(1);
    await passMinutes(0.5);
    await screen.findByText('Only roasting');
  });

  test('costs a few calls a minute, however long the list', async () => {
    showMenus();
    for (let index = 0; index < 1_900; index++) notify(world, 'asha-foods', { status: 'CLOSED' });
    vi.useFakeTimers(POLLED);
    await openApp('/asha-foods/user-support', { as: 'owner' });
    await waitFor(() => expect(calls('GET /notification')).toHaveLength(10));
    await passMinutes(3);
    expect(calls('GET /notification')).toHaveLength(10);
    await passMinutes(0.75);
    await waitFor(() => expect(calls('GET /notification')).toHaveLength(20));
  });

  test('follows the bell', async () => {
    showMenus();
    await openApp('/asha-foods/loanreq-dash', { as: 'owner' });
    await screen.findByText('Under review');
    const [loan] = findStored('work', { type: 'LOANREQ', clientOrg: 'asha-foods', status: 'OPEN' });
    await as('partner', 'deccan-partners')(`PUT /work/${loan.identifier}`, {
      ...loan,
      status: 'CLOSED',
      chosenAction: 'APPROVED',
    });

    // The list is read a moment too early to know, and the bell then brings the news.
    const release = holdBack('GET /notification');
    intercept('GET /workorder', () => Response.json({ items: [{ identifier: 'stale' }] }), {
      once: true,
    });
    passTime(31_000);
    document.dispatchEvent(new Event('visibilitychange'));
    await waitFor(() => expect(screen.queryByText('Approved')).toBeNull());
    release();
    await waitFor(() => expect(screen.getByText('Approved')).toBeVisible());
  });

  test('stops loading once it is left', async () => {
    let page = 0;
    intercept('GET /document', () =>
      Response.json({
        items: [{ identifier: `d${++page}`, title: `Paper ${page}` }],
        lastEvaluatedKey: `${page}`,
      }),
    );
    const release = holdBack('GET /document', ({ url }) => url.includes('lastEvaluatedKey=2'));
    await openApp('/asha-foods/document-dash', { as: 'owner' });
    await screen.findByText('Paper 2');
    goTo('/asha-foods/teams');
    await screen.findByText('Production');
    release();
    await waitFor(() => expect(page).toBe(3));
    await new Promise((resolve) => setTimeout(resolve, 200));
    expect(page).toBe(3);
  });
});

describe('one copy of each fact', () => {
  test('a unit that is edited shows its new details in its profile', async () => {
    await openApp('/asha-foods/company-profile', { as: 'owner' });
    await press('Edit');
    await fill({ 'E-mail (optional)': 'new@example.com' });
    await press('Update');
    await expectAddress('/asha-foods/company-profile');
    expect(await screen.findByText('new@example.com')).toBeVisible();
  });

  test('one’s own phone can be changed, as it is usually typed', async () => {
    await openApp('/asha-foods/my-profile', { as: 'staff' });
    await screen.findByText('Default company');
    await press('Edit');
    await fill({ Phone: '098765-43210' });
    await press('Update');
    expect(await screen.findByText('+91 98765 43210')).toBeVisible();
    expect(calls('PUT /userprofile')[0].body.phone_number).toBe('+919876543210');
  });

  test('renaming oneself under Users changes the name everywhere', async () => {
    showMenus();
    await openApp('/asha-foods/edit-orguser/owner@example.com', { as: 'owner' });
    await fill({ 'Full name': 'Asha Rao' });
    await press('Update');
    expect(await screen.findByLabelText('Account: Asha Rao')).toBeVisible();
  });

  test('a meeting is addressed to the partner that the business has now', async () => {
    await openApp('/asha-foods/create-booking', { as: 'owner' });
    await fill({ Note: 'Hello' });
    await as('root', 'ibc')('POST /orgunit/asha-foods?updateOuChainWith=konkan-advisors', {});
    await press('Book a meeting');
    await screen.findByText('Meeting booked successfully');
    expect(calls('POST /booking')[0].headers['x-ouidchain']).toBe(
      'system,ibc,konkan-advisors,asha-foods',
    );
  });
});

describe('a record that has gone', () => {
  test('a meeting that the other side deleted reads as cancelled', async () => {
    await openApp('/asha-foods/appointment-dash', { as: 'owner' });
    const card = await screen.findByText('Rehearse the pitch for investors.');
    await as(
      'partner',
      'deccan-partners',
    )(`DELETE /booking/${card.closest('a').pathname.split('/').at(-1)}`);
    await user.click(card);
    expect(await screen.findByText('This was cancelled')).toBeVisible();
  });

  test('a link to a deleted document says so', async () => {
    await openApp('/asha-foods/document-dash?identifier=gone', { as: 'owner' });
    expect(await screen.findByText('That document has been deleted.')).toBeVisible();
  });

  test('deleting a ticket asks nothing about a half-typed comment', async () => {
    await openApp(`${TRACKER}?identifier=${workTitled(BOX).identifier}`, { as: 'owner' });
    await fill({ 'Add a comment': 'Half a' });
    await press('Delete ticket');
    await press('Delete', await dialogNamed('Are you sure you want to delete?'));
    await expectAddress(TRACKER);
    expect(screen.queryByText('Leave without saving?')).toBeNull();
  });
});

describe('the home page’s figures', () => {
  const loans = async () => within((await screen.findByText('Loans waiting')).closest('section'));

  test('ask by status for what is waiting, and read only some of what is decided', async () => {
    for (let index = 0; index < 2_500; index++) {
      world.db.put(
        WORK,
        `l${index}`,
        { identifier: `l${index}`, type: 'LOANREQ', status: 'CLOSED' },
        ['ibc'],
      );
    }
    await openApp('/ibc/root-user-home', { as: 'root' });
    await (await loans()).findByText('12');
    await screen.findAllByText(/Only 2,000 of the decided requests are counted here/);
    expect(calls('GET /work').filter(({ query }) => query.type === 'LOANREQ')).toHaveLength(14);
  });

  test('are marked while they are only a part', async () => {
    intercept('GET /work', ({ request }) =>
      request.url.endsWith('type=LOANREQ&status=OPEN')
        ? Response.json({ items: [{ identifier: 'a', status: 'OPEN' }], lastEvaluatedKey: '9999' })
        : undefined,
    );
    const release = holdBack('GET /work', ({ url }) => url.includes('lastEvaluatedKey'));
    await openApp('/ibc/root-user-home', { as: 'root' });
    const mark = await (await loans()).findByText(/Still counting/);
    release();
    await waitFor(() => expect(mark).not.toBeInTheDocument());
  });
});
