import { screen, waitFor } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { DOCUMENT } from '@/sandbox/api/documents';
import { saveConfig, WORK } from '@/sandbox/records';
import { column, dialogCloses, expectAddress, fill, openApp, press, user } from '../../support/app';
import { calls, failWith, intercept, world } from '../../support/backend';
import { dialogNamed, textFile, TRACKER, workTitled } from '../../support/work';

describe('adding a ticket', () => {
  async function openForm(query = '') {
    await openApp(`${TRACKER}?tab=1${query}`, { as: 'owner' });
    await press('Add ticket');
    return dialogNamed('Add ticket');
  }

  test('sends every field, with the project in view filled in, and shows its list', async () => {
    const form = await openForm('&prj=Online+store');
    await fill(
      {
        Title: ' Fix the basket ',
        'Detail (optional)': 'It empties',
        Sprint: 'Sprint 13',
        Priority: 'P2',
        Assignee: 'Sameer Shaikh',
      },
      form,
    );
    await user.type(form.getByLabelText('Due date (optional)'), '2027-03-12');
    await press('Create ticket');
    await screen.findByText('Ticket created successfully');

    const [{ body, query }] = calls('POST /work');
    expect(query).toEqual({ publishToApiTopic: 'true' });
    expect(body).toEqual({
      type: 'Ticket',
      title: 'Fix the basket',
      detail: 'It empties',
      primaryTag: 'Online store',
      secondaryTag: 'Sprint 13',
      priority: 'P2',
      dueDate: '2027-03-12',
      status: 'ASSIGNED',
      username: 'staff@example.com',
      userDisplayName: 'Sameer Shaikh',
    });
    await dialogCloses();
    await expectAddress(`${TRACKER}?tab=1&prj=Online+store&allStatus=assigned`);
    await waitFor(() => expect(column('title')[0]).toBe('Fix the basket'));
  });

  test('an answer with no identifier is not a ticket, and the form stays filled in', async () => {
    intercept('POST /work', () => Response.json({}));
    const form = await openForm();
    await fill({ Title: 'Fix the basket' }, form);
    await press('Create ticket');
    expect(await form.findByText(/The server did not confirm it/)).toBeVisible();
    expect(form.getByLabelText('Title')).toHaveValue('Fix the basket');
  });

  test('empty, oversized and too many files are refused before any call', async () => {
    const form = await openForm();
    const choose = (...files) => user.upload(form.getByLabelText('Attachments'), files);
    const several = (count) => Array.from({ length: count }, (_, n) => textFile(`${n}.txt`));

    await choose(textFile('empty.txt', ''));
    expect(await form.findByText('empty.txt is empty.')).toBeVisible();
    await choose(textFile('big.txt', 'x'.repeat(5_000_001)));
    expect(await form.findByText('big.txt is 5.1 MB. The limit is 5 MB.')).toBeVisible();
    await choose(...several(2));
    await form.findByText('1.txt');
    await choose(...several(19));
    expect(await form.findByText('Choose at most 20 files at a time.')).toBeVisible();
    expect(calls('GET /document')).toEqual([]);
  });

  test('a failed upload names its file, and retrying it makes no second ticket', async () => {
    intercept('POST /document', failWith(500, { error: 'Try later' }), { once: true });
    const form = await openForm();
    await fill({ Title: 'Fix the basket' }, form);
    await user.upload(form.getByLabelText('Attachments'), [textFile('a.txt'), textFile('b.txt')]);
    await form.findByText('b.txt');
    await press('Create ticket');

    const dialog = await dialogNamed('Attaching files');
    expect(await dialog.findByText('a.txt was not uploaded. Try later')).toBeVisible();
    expect(await dialog.findByText('1 of 2 uploaded')).toBeVisible();
    await press('Retry', dialog);
    await waitFor(() => expect(screen.queryByText('Attaching files')).toBeNull());

    expect(calls('POST /work')).toHaveLength(1);
    const where = { workId: workTitled('Fix the basket').identifier };
    expect(world.db.find(DOCUMENT, { where }).map(({ name }) => name)).toEqual(['a.txt', 'b.txt']);
    await waitFor(() => expect(column('title')[0]).toBe('Fix the basket'));
  });
});

describe('the drawer', () => {
  const TITLE = 'Offer a sampler box';

  async function openTicket() {
    await openApp(`${TRACKER}?tab=1&identifier=${workTitled(TITLE).identifier}`, { as: 'owner' });
    return dialogNamed(TITLE);
  }

  test('an edit sends the ticket as read, with only what changed replaced', async () => {
    const ticket = { ...workTitled(TITLE), dueDate: '2027-03-12T00:00:00.000Z', unknownToUs: 1 };
    world.db.put(WORK, ticket.identifier, ticket);
    const drawer = await openTicket();
    await press('Edit text');
    await press('Update ticket');
    await drawer.findByText('Edit text');
    expect(calls('PUT /work/')).toEqual([]);

    await press('Edit text');
    await fill({ Title: 'Offer two boxes', Priority: 'P1', Status: 'Done' }, drawer);
    await press('Update ticket');
    await screen.findByText('Ticket updated successfully');
    expect(calls('PUT /work/').map(({ body }) => body)).toEqual([
      { ...ticket, title: 'Offer two boxes', priority: 'P1', status: 'DONE' },
    ]);
  });

  test.each([
    [['C', 'U'], {}],
    [['D'], { publishToApiTopic: 'true' }],
  ])('with the entity rule %j, deleting sends %j', async (actions, query) => {
    const config = { entityRules: { work: { publishToApiTopic: { actions } } } };
    saveConfig(world, 'asha-foods', { identifier: 'core', config });
    await openTicket();
    await press('Delete ticket');
    await press('Delete', await dialogNamed('Are you sure you want to delete?'));
    await expectAddress(`${TRACKER}?tab=1`);
    expect(calls('DELETE /work/')[0].query).toEqual(query);
    expect(workTitled(TITLE)).toBeUndefined();
    await waitFor(() => expect(screen.queryByText(TITLE)).toBeNull());
  });

  test('a comment’s file shows with the comment, and the ticket’s own apart from it', async () => {
    const drawer = await openTicket();
    await user.upload(await drawer.findByLabelText('Add files'), textFile('plan.txt'));
    await drawer.findByLabelText('Download plan.txt');
    await user.upload(drawer.getByLabelText('Attach files'), textFile('costs.txt'));
    await fill({ 'Add a comment': 'Costs attached' }, drawer);
    await press('Comment');

    const download = await drawer.findByLabelText('Download costs.txt');
    expect(download.closest('li')).toHaveTextContent('Costs attached');
    expect(drawer.getByLabelText('Download plan.txt').closest('li')).toBeNull();
    const common = { key: expect.any(String), workId: workTitled(TITLE).identifier };
    expect(calls('POST /document').map(({ body }) => body)).toEqual([
      { ...common, name: 'plan.txt', title: 'plan.txt', type: '' },
      {
        ...common,
        name: 'costs.txt',
        title: 'costs.txt',
        type: 'COMMENT',
        worklineId: expect.any(String),
      },
    ]);
  });
});
