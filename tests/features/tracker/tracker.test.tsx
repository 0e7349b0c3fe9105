import { screen, waitFor, within } from '@testing-library/dom';
import { describe, expect, test, vi } from 'vitest';
import { saveConfig, WORK } from '@/sandbox/records';
import { column, expectAddress, expectColumn, fill, openApp, press, user } from '../../support/app';
import { calls, world } from '../../support/backend';
import { dialogNamed, TRACKER } from '../../support/work';

describe('the lists', () => {
  test('a pasted address gives the same view, asked for in the wire’s own words', async () => {
    const query =
      'prj=Online%20store&sprint=Sprint%2012&tab=1&allStatus=in-progress&myStatus=inprogress';
    await openApp(`${TRACKER}?${query}`, { as: 'owner' });
    await expectColumn('title', ['UPI payments time out at checkout']);
    expect(column('status')).toEqual(['In progressSameer Shaikh']);
    expect(screen.getByText('Project: Online store · Sprint 12')).toBeVisible();

    const filter = {
      type: 'Ticket',
      status: 'INPROGRESS',
      primaryTag: 'Online store',
      secondaryTag: 'Sprint 12',
    };
    expect(calls('GET /work').map(({ query }) => query)).toEqual(
      expect.arrayContaining([filter, { ...filter, username: 'owner@example.com' }]),
    );
  });

  test('the ticket type comes from the configuration', async () => {
    saveConfig(world, 'asha-foods', { identifier: 'ticketapp', config: { workItem: 'Bug' } });
    const bug = { identifier: 'b', type: 'Bug', status: 'OPEN', title: 'A bug' };
    world.db.put(WORK, 'b', bug, ['asha-foods']);
    await openApp(`${TRACKER}?tab=1`, { as: 'owner' });
    await expectColumn('title', ['A bug']);
  });

  test('a ticket is overdue once its day has ended, unless it is finished', async () => {
    vi.useFakeTimers({
      toFake: ['Date'],
      now: new Date(2027, 2, 12, 23, 30),
      shouldAdvanceTime: true,
    });
    for (const [identifier, dueDate, status] of [
      ['a', '2027-03-11', 'OPEN'],
      ['b', '2027-03-12T00:00:00.000Z', 'OPEN'],
      ['c', '2027-03-01', 'DONE'],
    ]) {
      const ticket = {
        identifier,
        title: identifier,
        type: 'Ticket',
        primaryTag: 'X',
        dueDate,
        status,
      };
      world.db.put(WORK, identifier, ticket, ['asha-foods']);
    }
    await openApp(`${TRACKER}/ptickets?prj=X&tab=1&allStatus=any&sort=due`, { as: 'owner' });
    await expectColumn('due', ['Due 1 Mar 2027', 'Overdue 11 Mar 2027', 'Due 12 Mar 2027']);
    expect(await screen.findByText('1 of 3 done')).toBeVisible();
    expect(screen.getByText('1 overdue')).toBeVisible();
  });

  test('the compact list narrows the same page, and a second click widens it again', async () => {
    await openApp(`${TRACKER}?allStatus=done`, { as: 'owner' });
    const projects = within(await screen.findByLabelText('Projects', { selector: 'section' }));
    await user.click(await projects.findByText('Kitchen upkeep'));
    await expectAddress(`${TRACKER}?allStatus=done&prj=Kitchen+upkeep`);
    await expectColumn('title', ['Renew the food safety licence']);

    await user.click(projects.getByText('Kitchen upkeep'));
    await expectAddress(`${TRACKER}?allStatus=done`);
  });
});

describe('projects and sprints', () => {
  test('a project is found by all its words and leads to its tickets', async () => {
    await openApp(`${TRACKER}/projects?q=STORE+online`, { as: 'staff' });
    // Of its nine tickets, one is cancelled.
    expect(await screen.findByText('1 of 8 done')).toBeVisible();
    expect(screen.queryByText('Kitchen upkeep')).toBeNull();

    await press('Online store');
    await expectAddress(`${TRACKER}/ptickets?prj=Online%20store&tab=1&allStatus=any&myStatus=any`);
    await screen.findByText('1–9 of 9');
    expect(screen.getByLabelText('Breadcrumb')).toHaveTextContent('Projects/Online store');
  });

  test('a sprint needs a name of its own, and any such name works in an address', async () => {
    await openApp(`${TRACKER}/sprints`, { as: 'owner' });
    await screen.findByText('Sprint 12');
    await press('Add sprint');
    const dialog = await dialogNamed('Add sprint');
    await fill({ Name: 'sprint  12' }, dialog);
    await press('Create', dialog);
    expect(await dialog.findByText('A project or sprint already has this name.')).toBeVisible();

    const identifier = 'दिवाली 1/2 & 50%';
    await fill({ Name: ` ${identifier} ` }, dialog);
    await press('Create', dialog);
    await user.click(await screen.findByLabelText(`Details of ${identifier}`));
    expect(await screen.findByText('Active')).toBeVisible();
    expect(calls('POST /tag').map(({ body }) => body)).toEqual([
      { identifier, type: 'secondaryTag', status: 'active' },
    ]);
    await waitFor(() => expect(calls('GET /work').at(-1).query.secondaryTag).toBe(identifier));
  });
});
