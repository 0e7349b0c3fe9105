import { readdirSync, readFileSync } from 'node:fs';
import { screen, waitFor } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { dialogNamed } from '../support/work';
import { openApp, press, user } from '../support/app';
import { calls, loseAnswer, resetBackend } from '../support/backend';
import { passTime } from '../support/clock';
import { CREATES } from './creates';
import { UPDATES } from './updates';

/** The writes that neither create a record nor change one that someone else may have changed. */
const OTHER_WRITES = {
  'they delete, and a record that has gone counts as deleted': [
    'appUser/remove',
    'booking/delete',
    'category/delete',
    'chapter/delete',
    'course/delete',
    'document/delete',
    'loanFile/deletePaper',
    'orgUnit/requestDeletion',
    'post/delete',
    'product/delete',
    'report/delete',
    'user/delete',
    'work/delete',
  ],
  'they store no record': [
    'booking/addToCalendar',
    'document/download',
    'document/upload',
    'document/uploadImage',
    'report/generate',
    'session/logOut',
    'work/checkDecider',
    'work/checkRejectable',
  ],
  'no call can list what they make, and their own tests cover a lost answer': [
    'payment/placeOrder',
    'user/createAccount',
    'workOrder/requestRegistration',
  ],
  'they set one value, which is the same whoever sets it': [
    'config/save',
    'notification/close',
    'payment/activateMembership',
  ],
  'it adds documents as `document/add` does, and its own tests cover each half': ['report/save'],
  'they span two units, and features/loanFile loses the answer to each': [
    'loanFile/acknowledge',
    'loanFile/judge',
    'loanFile/message',
    'loanFile/paper',
    'loanFile/recordStep',
    'loanFile/revise',
    'loanFile/sync',
    'loanFile/updateTask',
  ],
  'it is never sent again': ['work/notifyOfReopening'],
};

test('every write is in a table here', () => {
  const declared = readdirSync('src', { recursive: true })
    .filter((path) => /\.tsx?$/.test(path))
    .flatMap((path) => [
      ...readFileSync(`src/${path}`, 'utf8').matchAll(/= createWrite(?:<.*>)?\(\s*(\S+),/g),
    ])
    .map(([, type]) => type.slice(1, -1));
  const listed = [
    ...[...UPDATES, ...CREATES].map(({ write }) => write),
    ...Object.values(OTHER_WRITES).flat(),
  ];
  expect(declared.sort()).toEqual([...new Set(listed)].sort());
});

describe.each(UPDATES)('$name', (update) => {
  const expectStored = (fields) =>
    waitFor(() => expect({ primaryTag: undefined, ...update.read() }).toMatchObject(fields));

  async function editWhileSomeoneElseChanges(changes) {
    await openApp(update.at(), { as: update.as });
    await update.begin();
    update.change(changes);
    await update.finish();
  }

  test('keeps someone else’s change to another field', async () => {
    await editWhileSomeoneElseChanges(update.other);
    await expectStored({ ...update.other, ...update.mine });
  });

  test('shows both values when someone else changed this field', async () => {
    const [theirs, mine] = update.values;
    await editWhileSomeoneElseChanges(update.same);

    if (update.isBulk) {
      const notice = (await screen.findByText('1 item could not be updated')).parentElement;
      expect(notice).toHaveTextContent(
        `changed to “${theirs}” by someone else, so it was not set to “${mine}”`,
      );
      return expect(update.read()).toMatchObject(update.same);
    }
    const dialog = await dialogNamed('Someone else changed this too');
    expect(dialog.getByLabelText(`Their version ${theirs}`)).not.toBeChecked();
    expect(update.read()).toMatchObject(update.same);
    await user.click(dialog.getByLabelText(`Your version ${mine}`));
    await press('Keep what I chose');
    await expectStored(update.mine);
  });

  if (update.isBulk) return;
  test('leaves their value, with whatever follows from it, when theirs is chosen', async () => {
    await editWhileSomeoneElseChanges(update.same);
    const dialog = await dialogNamed('Someone else changed this too');
    for (const theirs of dialog.getAllByLabelText(/^Their version/)) await user.click(theirs);
    await press('Keep what I chose');
    if (update.besides) return expectStored({ ...update.same, ...update.besides });
    await screen.findByText('Their version was kept.');
    expect(update.read()).toMatchObject(update.same);
  });
});

test.each(CREATES)('$write makes one record when its answer is lost', async (create) => {
  // The minimal mode does not ignore a repeated request.
  resetBackend({ minimal: true });
  await openApp(create.at(), { as: create.as });
  await create.begin();
  loseAnswer(create.call);
  await press(create.submit);
  await screen.findAllByText(/The server cannot be reached/);

  passTime(3_000);
  await press(create.retry ?? create.submit);
  await screen.findByText(create.done);
  expect(create.count()).toBe(1);
  expect(
    calls(create.call.replace('/:id', '')).filter(
      ({ name }) => name.split('/')[1] === create.call.split('/')[1],
    ),
  ).toHaveLength(1);
});
