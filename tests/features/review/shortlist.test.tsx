import { screen, waitFor } from '@testing-library/dom';
import { beforeEach, describe, expect, test } from 'vitest';
import { WORK } from '@/sandbox/records';
import { column, expectColumn, fill, openApp, press, reloadApp, user } from '../../support/app';
import {
  as,
  calls,
  changeStored,
  failWith,
  findStored,
  intercept,
  loseAnswer,
  resetBackend,
  world,
} from '../../support/backend';
import { passTime } from '../../support/clock';
import { dialogNamed, watchDownloads } from '../../support/work';

const LIST = '/indus-angels/investreq-wq-dash-inv';
const HOME = '/indus-angels/inv-user-home';
const OPEN = ['Hampi Solar', 'Asha Foods', 'Tunga Dairy', 'Nandi Prints'];
const HOUR = 3_600_000;

const ashaRequest = () =>
  findStored('work', { type: 'INVESTMENTREQ', clientOrg: 'asha-foods', status: 'OPEN' })[0];
const storedStages = () =>
  findStored('work', { taskSummary: ashaRequest().identifier }).map(
    ({ secondaryTag }) => secondaryTag,
  );
const figure = async (name) => screen.findByRole('region', { name });
const expectFigure = (name, text) =>
  waitFor(async () => expect(await figure(name)).toHaveTextContent(text));
const choose = async (chip, container = screen) =>
  user.click(await container.findByText(chip, { selector: '[role=button] *' }));

async function openAsha(person = 'investor') {
  await openApp(`${LIST}?identifier=${ashaRequest().identifier}`, { as: person });
  const drawer = await dialogNamed('Asha Foods');
  await drawer.findByText('Save note');
  await drawer.findByLabelText('Pitch video', { selector: 'video' });
  return drawer;
}

/** An entry for Asha Foods, as a colleague's browser makes it. */
async function colleagueSets(stage, note) {
  const send = as('kabir', 'indus-angels');
  const { body } = await send('POST /work', {
    type: 'Task',
    status: 'OPEN',
    title: 'Shortlist: Asha Foods',
    primaryTag: 'Shortlist',
    secondaryTag: stage,
    taskSummary: ashaRequest().identifier,
  });
  if (note)
    await send('POST /workline', { workId: body.identifier, type: 'comment', comment: note });
}

describe.each([false, true])('with minimal mode %s', (minimal) => {
  beforeEach(() => resetBackend({ minimal }));

  test('a colleague shares the stage and notes, which the business cannot read', async () => {
    const drawer = await openAsha();
    await user.dblClick(drawer.getByText('Add to shortlist'));
    await choose('Due diligence', drawer);
    await screen.findByText('Asha Foods: Due diligence');
    await fill({ 'Add a private note': 'Margins look thin' });
    await press('Save note');
    await drawer.findByText('Edit');

    expect(
      calls('POST /work').map(({ name, headers, body }) => [name, headers['x-ouid'], body]),
    ).toEqual([
      [
        'POST /work',
        'indus-angels',
        {
          type: 'Task',
          status: 'OPEN',
          title: 'Shortlist: Asha Foods',
          primaryTag: 'Shortlist',
          secondaryTag: 'Shortlisted',
          taskSummary: ashaRequest().identifier,
        },
      ],
      ['POST /workline', 'indus-angels', expect.objectContaining({ comment: 'Margins look thin' })],
    ]);
    const [{ identifier }] = findStored('work', { taskSummary: ashaRequest().identifier });
    expect(calls('POST /workline')[0].body.workId).toBe(identifier);
    expect(
      (await as('owner', 'asha-foods')(`GET /workline?workId=${identifier}&type=comment`)).status,
    ).toBeGreaterThanOrEqual(403);

    await openApp(`${LIST}?show=shortlist`, { as: 'kabir' });
    await expectColumn('business', ['Asha Foods', 'Nandi Prints', 'Hampi Solar', 'Tunga Dairy']);
    await fill({ Stage: 'Due diligence' });
    await expectColumn('business', ['Asha Foods', 'Tunga Dairy']);
    await user.click(screen.getAllByText('Asha Foods')[0]);
    expect(await screen.findByText('Margins look thin')).toBeVisible();
  });

  test('Pass hides a request from the list and the home, and Undo restores its stage', async () => {
    await colleagueSets('In talks');
    await openAsha();
    await press('Pass');
    await expectColumn('business', ['Hampi Solar', 'Tunga Dairy', 'Nandi Prints']);
    await openApp(HOME);
    await expectFigure('Open investment requests', '3 for projects costing ₹1,76,00,000');

    await openApp(`${LIST}?show=passed`);
    await expectColumn('business', ['Asha Foods', 'Sharavati Clinic']);
    await user.click(screen.getAllByText('Asha Foods')[0]);
    await press('Undo pass');
    await expectColumn('business', ['Sharavati Clinic']);
    expect(storedStages()).toEqual(['In talks']);
  });

  test('what is new outlasts a reload, and is counted afresh on the next visit', async () => {
    await openApp(HOME, { as: 'investor' });
    await expectFigure('New requests', '3 in the last 7 daysHampi SolarAsha FoodsTunga Dairy');
    await press('New requests');
    await expectColumn('business', OPEN.slice(0, 3));
    await reloadApp();
    await expectColumn('status', ['OpenNew', 'OpenNew', 'OpenNew']);

    // Made before the visit ended by this device's clock, and assigned since.
    const request = ashaRequest();
    const next = {
      ...request,
      identifier: 'next',
      status: 'ASSIGNED',
      createdDate: new Date(Date.now() - HOUR).toISOString(),
    };
    world.db.put(WORK, 'next', next, world.db.viewersOf(WORK, request.identifier));
    passTime(0.75 * HOUR);
    await openApp(HOME, { as: 'investor' });
    await expectFigure('New requests', /1 since your last visit, 45 minutes agoAsha Foods$/);
    await press('New requests');
    await expectColumn('status', ['AssignedNew']);

    passTime(0.75 * HOUR);
    await openApp(`${LIST}?show=new`, { as: 'investor' });
    expect(await screen.findByText('Nothing is new')).toBeVisible();
    await openApp(HOME, { as: 'kabir' });
    await expectFigure('New requests', '4 in the last 7 days');
  });
});

describe('two colleagues at once', () => {
  test('share the entry that one has just made, and a different choice is asked about', async () => {
    await openAsha();
    await colleagueSets('Shortlisted');
    await press('Pass');
    const dialog = await dialogNamed('Someone else changed this too');
    await user.click(dialog.getByLabelText('Their version Shortlisted'));
    await press('Keep what I chose');
    await screen.findByText('Their version was kept.');
    expect(storedStages()).toEqual(['Shortlisted']);
  });

  test('who each made an entry see one row, with all notes, and a change holds', async () => {
    await colleagueSets('In talks', 'First note');
    await colleagueSets('Shortlisted', 'Second note');
    await colleagueSets('Passed');
    const drawer = await openAsha();
    await expectColumn('status', ['OpenNew', 'OpenIn talks', 'OpenNew', 'OpenShortlisted']);
    expect(await drawer.findByText('First note')).toBeVisible();
    expect(await drawer.findByText('Second note')).toBeVisible();
    await press('Pass');
    await screen.findByText('Asha Foods: Passed');
    expect(storedStages()).toEqual(['Passed', 'Passed', 'Passed']);
    expect(column('business')).not.toContain('Asha Foods');

    await press('Undo pass');
    await screen.findByText('Asha Foods: In talks');
  });
});

test('a change of mind after a lost answer moves the one entry', async () => {
  await openAsha();
  loseAnswer('POST /work');
  await press('Add to shortlist');
  await screen.findByText(/^Changing the shortlist failed/);
  passTime(3_000);
  await press('Pass');
  await screen.findByText('Asha Foods: Passed');
  expect(storedStages()).toEqual(['Passed']);
});

test('a note alone does not shortlist a request', async () => {
  const drawer = await openAsha();
  await fill({ 'Add a private note': 'Call in March' });
  await press('Save note');
  await drawer.findByText('Edit');
  expect(drawer.getByText('Add to shortlist')).toBeVisible();
  expect(storedStages()).toEqual(['Undecided']);
});

test('a shortlisted request keeps its notes when it is rejected or no longer shared', async () => {
  await colleagueSets('Offer made', 'Offered 18 lakh');
  const { identifier } = ashaRequest();
  changeStored('work', identifier, { status: 'CLOSED', chosenAction: 'REJECTED' });
  await openApp(`${LIST}?show=shortlist&stage=Offer+made`, { as: 'investor' });
  await expectColumn('status', ['RejectedOffer made']);

  world.db.remove(WORK, identifier);
  await reloadApp();
  await expectColumn('status', ['Not sharedOffer made']);
  await user.click(screen.getByText('Asha Foods'));
  expect(await screen.findByText(/no longer shared with you/)).toBeVisible();
  expect(await screen.findByText('Offered 18 lakh')).toBeVisible();
});

test('the requests still show when the shortlist fails, and Retry brings their stages', async () => {
  let isDown = true;
  intercept('GET /work', ({ request }) =>
    isDown && request.url.includes('Shortlist') ? failWith(400, { error: 'No' })() : undefined,
  );
  await openApp(LIST, { as: 'investor' });
  await expectColumn('business', OPEN);
  expect(screen.getByText('Could not load your shortlist')).toBeVisible();
  await choose('Shortlist');
  await screen.findByText('Could not load investment requests');
  expect(screen.queryByText('Your shortlist is empty')).toBeNull();
  isDown = false;
  await press('Retry');
  await expectColumn('business', ['Nandi Prints', 'Hampi Solar', 'Tunga Dairy']);
});

test('the list makes no call per row, and its file has the terms and stages', async () => {
  const downloads = watchDownloads();
  await openApp(LIST, { as: 'investor' });
  await expectColumn('cost', [
    '₹1,25,00,000₹1 crore for 20%',
    '₹30,00,000₹20 lakh for 12.5%',
    '₹9,00,000Seeks ₹6 lakh',
    '₹42,00,000₹30 lakh for 18%',
  ]);
  expect(calls('GET /work')).toHaveLength(3);
  await press('Export CSV');
  await waitFor(() => expect(downloads).toHaveLength(1));
  const lines = (await downloads[0].blob.text()).split('\r\n');
  expect(lines[0]).toMatch(/,Amount sought,Stake offered \(%\),Stage$/);
  expect(lines[4]).toMatch(/^Nandi Prints,.*,3000000,18,Shortlisted$/);
});

test('entries are not listed among the unit’s tasks', async () => {
  await as('investor', 'indus-angels')('POST /work', {
    type: 'Task',
    status: 'OPEN',
    title: 'Renew the lease',
  });
  await openApp('/indus-angels/org-workqueue-dash?tab=1&allStatus=any', { as: 'investor' });
  await screen.findByText('Renew the lease');
  expect(screen.queryByText(/^Shortlist:/)).toBeNull();
});

test('an incubator has a shortlist of its own', async () => {
  await openApp('/launchpad-hub/incubator-user-home', { as: 'incubator' });
  await expectFigure('Your shortlist', /1 Shortlisted · 1$/);
  await openApp('/launchpad-hub/businesses-inv?show=shortlist');
  expect(await screen.findByRole('article')).toHaveTextContent(
    /Shortlisted.*Tunga Dairy.*Seeks ₹6 lakh/,
  );
});
