import { screen, within } from '@testing-library/dom';
import { fill, press, user } from '../support/app';
import { changeStored, findStored, stored, world } from '../support/backend';
import { kind } from '@/sandbox/storage/database';
import { check, chooseInBulk, drag, TRACKER } from '../support/work';

// Every edit form, drawer, drag and bulk action. `begin` runs before someone else's change and
// `finish` after it. `other` and `same` are their change, to another field and to the user's own.
// `values` are the two values that the user must then be shown: theirs, and their own.

const record = (name, key) => ({
  read: () => stored(name, key),
  change: (changes) => changeStored(name, key, changes),
});

function workItem(where) {
  const id = () => findStored('work', where)[0].identifier;
  return {
    id,
    read: () => stored('work', id()),
    change: (changes) => changeStored('work', id(), changes),
  };
}

const PIN_CODES = 'Show delivery dates by PIN code';
const ticket = workItem({ title: PIN_CODES });
const task = workItem({ title: 'Count the month-end stock' });
const loan = workItem({ detail: 'Loan request from Nandi Prints for a die-cutting machine' });
const shortlistEntry = workItem({ title: 'Shortlist: Hampi Solar' });
const toDivya = {
  username: 'divya@example.com',
  userDisplayName: 'Divya Hegde',
  status: 'ASSIGNED',
};
const toLakshmi = {
  username: 'lakshmi@example.com',
  userDisplayName: 'Lakshmi Iyer',
  status: 'ASSIGNED',
};

const SMS = 'Send order updates by SMS';
const assigned = workItem({ title: SMS });
const reopening = {
  mine: { status: 'OPEN', username: '' },
  other: { detail: 'Their detail' },
  same: toLakshmi,
  values: ['Lakshmi Iyer', '(empty)'],
};

const inBulk = (menu, choice) => ({
  write: 'work/updateInBulk',
  name: `bulk ${menu}`,
  as: 'owner',
  at: () => `${TRACKER}?tab=1&q=delivery+dates&allStatus=open`,
  ...ticket,
  isBulk: true,
  begin: () => check(PIN_CODES),
  finish: () => chooseInBulk(menu, choice),
  other: { detail: 'Their detail', dueDate: '2031-01-02' },
});

const update = () => press('Update');

/** An org user is stored in two parts: a name in the unit, and policies in the profile. */
const staff = {
  read: () => ({
    ...stored('profile', 'staff@example.com'),
    ...stored('member', 'asha-foods/staff@example.com'),
  }),
  change({ name, ...profile }) {
    changeStored('profile', 'staff@example.com', profile);
    if (name) changeStored('member', 'asha-foods/staff@example.com', { name });
  },
};

const rename = {
  begin: () => fill({ 'Full name': 'My name' }),
  finish: update,
  mine: { name: 'My name' },
  same: { name: 'Their name' },
  values: ['Their name', 'My name'],
};

const redescribe = {
  begin: () => fill({ 'Description (optional)': 'My words' }),
  finish: update,
  mine: { description: 'My words' },
  other: { emailId: 'theirs@example.com', mobile: '+91 90000 00999' },
  same: { description: 'Their words' },
  values: ['Their words', 'My words'],
};

const retitle = {
  mine: { title: 'My title' },
  same: { title: 'Their title' },
  values: ['Their title', 'My title'],
};

export const UPDATES = [
  {
    write: 'work/update',
    name: 'a ticket’s drawer',
    as: 'owner',
    ...ticket,
    at: () => `${TRACKER}?identifier=${ticket.id()}`,
    async begin() {
      await press('Edit text');
      await fill({ 'Detail (optional)': 'My detail' });
    },
    finish: () => press('Update ticket'),
    mine: { detail: 'My detail' },
    other: { ...toLakshmi, dueDate: '2031-01-02' },
    same: { detail: 'Their detail' },
    values: ['Their detail', 'My detail'],
  },
  {
    write: 'work/update',
    name: 'a task’s drawer',
    as: 'owner',
    ...task,
    at: () => `/asha-foods/org-workqueue-dash?identifier=${task.id()}`,
    begin: () => fill({ Assignee: 'Sameer Shaikh' }),
    finish: () => press('Update task details'),
    mine: { username: 'staff@example.com', userDisplayName: 'Sameer Shaikh' },
    other: { detail: 'Their detail' },
    same: toLakshmi,
    values: ['Lakshmi Iyer', 'Sameer Shaikh'],
  },
  {
    write: 'work/update',
    name: 'an approval with an assignee',
    as: 'partner',
    ...loan,
    at: () => `/deccan-partners/loanreq-wq-dash?identifier=${loan.id()}`,
    begin: () => fill({ Assignee: 'Farhan Ali' }),
    finish: () => press('Approve'),
    mine: { username: 'farhan@example.com', status: 'CLOSED', chosenAction: 'APPROVED' },
    other: { priority: 'P1' },
    same: toDivya,
    besides: { status: 'CLOSED', chosenAction: 'APPROVED' },
    values: ['Divya Hegde', 'Farhan Ali'],
  },
  {
    write: 'shortlist/setStage',
    name: 'a shortlist stage',
    as: 'investor',
    ...shortlistEntry,
    at: () => `/indus-angels/investreq-wq-dash-inv?identifier=${shortlistEntry.read().taskSummary}`,
    begin: () => screen.findByText(/^Ask what happens to a pump/),
    finish: () => press('Pass'),
    mine: { secondaryTag: 'Passed' },
    other: { detail: 'Their detail' },
    same: { secondaryTag: 'Offer made' },
    values: ['Offer made', 'Passed'],
  },
  {
    write: 'work/move',
    name: 'a drag',
    as: 'owner',
    ...ticket,
    at: () => `${TRACKER}?tab=1&view=board&q=delivery+dates`,
    begin: () => screen.findByText(PIN_CODES),
    finish: () => drag(PIN_CODES, 'right'),
    mine: { status: 'ASSIGNED' },
    other: { detail: 'Their detail', dueDate: '2031-01-02', username: 'lakshmi@example.com' },
    same: { status: 'DONE' },
    values: ['Done', 'Assigned'],
  },
  {
    write: 'work/update',
    name: 'setting Open, which implies no assignee',
    as: 'owner',
    ...assigned,
    at: () => `${TRACKER}?identifier=${assigned.id()}`,
    async begin() {
      await screen.findByText('Edit text');
      await fill({ Status: 'Open' }, within(screen.getByRole('dialog')));
    },
    finish: () => press('Update ticket'),
    ...reopening,
  },
  {
    write: 'work/move',
    name: 'a drag to Open, which implies no assignee',
    as: 'owner',
    ...assigned,
    at: () => `${TRACKER}?tab=1&view=board&q=order+updates`,
    begin: () => screen.findByText(SMS),
    finish: () => drag(SMS, 'left'),
    ...reopening,
  },
  {
    ...inBulk('Set status', 'Open'),
    name: 'bulk Open, which implies no assignee',
    ...assigned,
    at: () => `${TRACKER}?tab=1&q=order+updates&allStatus=assigned`,
    begin: () => check(SMS),
    ...reopening,
  },
  {
    ...inBulk('Set priority', 'P1 · Urgent'),
    mine: { priority: 'P1' },
    same: { priority: 'P4' },
    values: ['P4', 'P1'],
  },
  {
    ...inBulk('Set status', 'Done'),
    mine: { status: 'DONE' },
    same: { status: 'CANCELLED' },
    values: ['Cancelled', 'Done'],
  },
  {
    ...inBulk('Assign to', 'Sameer Shaikh'),
    mine: { username: 'staff@example.com', status: 'ASSIGNED' },
    same: toLakshmi,
    values: ['Lakshmi Iyer', 'Sameer Shaikh'],
  },
  {
    ...inBulk('Set sprint', 'Sprint 13'),
    mine: { secondaryTag: 'Sprint 13' },
    same: { secondaryTag: 'Sprint 11' },
    values: ['Sprint 11', 'Sprint 13'],
  },
  {
    ...inBulk('Set project', 'None'),
    mine: { primaryTag: undefined },
    same: { primaryTag: 'Theirs' },
    values: ['Theirs', '(empty)'],
  },
  {
    write: 'comment/edit',
    name: 'a comment',
    as: 'owner',
    ...record('workline', 'c'),
    at() {
      const comment = {
        identifier: 'c',
        workId: ticket.id(),
        type: 'comment',
        comment: 'First',
        createdBy: 'owner@example.com',
      };
      world.db.put(kind('workline'), 'c', comment, ['asha-foods']);
      return `${TRACKER}?identifier=${ticket.id()}`;
    },
    async begin() {
      await user.click(await screen.findByLabelText('Edit comment'));
      await fill({ 'Edit comment': 'My words' });
    },
    finish: () => press('Save'),
    mine: { comment: 'My words' },
    other: { pinned: true },
    same: { comment: 'Their words' },
    values: ['Their words', 'My words'],
  },
  {
    write: 'team/update',
    name: 'a team',
    as: 'owner',
    at: () => '/asha-foods/edit-team/sales',
    ...record('team', 'asha-foods/sales'),
    ...redescribe,
  },
  {
    write: 'orgUnit/update',
    name: 'a unit',
    as: 'owner',
    at: () => '/asha-foods/edit-orgunit/asha-foods',
    ...record('unit', 'asha-foods'),
    ...redescribe,
  },
  {
    write: 'orgUnit/mapPartner',
    name: 'a unit’s partner',
    as: 'root',
    ...record('unit', 'asha-foods'),
    at: () => '/ibc/mapcp/asha-foods',
    begin: () => fill({ 'New channel partner': 'Konkan Advisors' }),
    finish: () => press('Update channel partner mapping'),
    mine: { ouidChain: ['system', 'ibc', 'konkan-advisors', 'asha-foods'] },
    other: { description: 'Their words' },
    same: { ouidChain: ['system', 'ibc', 'third-partner', 'asha-foods'] },
    values: ['Third Partner', 'Konkan Advisors'],
  },
  {
    write: 'teamUser/update',
    name: 'a team user',
    as: 'owner',
    ...record('teamUser', 'asha-foods/sales/staff@example.com'),
    at: () => '/asha-foods/team/sales/edit-teamuser/staff@example.com',
    ...rename,
    other: { roles: ['lead'] },
  },
  {
    write: 'orgUser/update',
    name: 'an org user',
    as: 'owner',
    ...staff,
    at: () => '/asha-foods/edit-orguser/staff@example.com',
    ...rename,
    other: { policies: ['biz_kaveri-looms=user', 'biz_asha-foods=admin'] },
  },
  {
    write: 'user/update',
    name: 'a user',
    as: 'system',
    ...record('profile', 'staff@example.com'),
    at: () => '/system/edit-user/staff@example.com',
    ...rename,
    other: { subscriptionStatus: 'subscribed', policies: [] },
  },
  {
    write: 'user/update',
    name: 'one’s own profile',
    as: 'staff',
    ...record('profile', 'staff@example.com'),
    at: () => '/asha-foods/my-profile',
    ...rename,
    async begin() {
      await screen.findByText('Default company');
      await press('Edit');
      await rename.begin();
    },
    other: { subscriptionStatus: 'subscribed', phone_number: '+919000000999' },
  },
  {
    write: 'post/update',
    name: 'a post',
    as: 'root',
    ...record('post', 'article-1'),
    at: () => '/ibc/faq/article-1',
    begin: () => fill({ Question: 'My title' }),
    finish: update,
    ...retitle,
    other: { content: 'Their answer', summary: 'Their summary' },
  },
  {
    write: 'category/update',
    name: 'a category',
    as: 'root',
    ...record('postCategory', 'c'),
    at() {
      const category = { identifier: 'c', name: 'First', color: 'teal', postType: 'govt-scheme' };
      world.db.put(kind('postCategory'), 'c', category, ['ibc']);
      return '/ibc/edit-govtscheme/c';
    },
    ...rename,
    begin: () => fill({ Name: 'My name' }),
    other: { color: '#112233' },
  },
  {
    write: 'chapter/update',
    name: 'a chapter',
    as: 'root',
    ...record('chapter', 'margin'),
    at: () => '/ibc/course/pricing',
    async begin() {
      await user.click(await screen.findByLabelText('Edit Margin and mark-up'));
      await fill({ Title: 'My title' });
    },
    finish: () => press('Save'),
    ...retitle,
    other: { summary: 'Their summary', sequenceNumber: 7 },
  },
  {
    write: 'chapter/reorder',
    name: 'a chapter’s place',
    as: 'root',
    ...record('chapter', 'margin'),
    at: () => '/ibc/course/pricing',
    begin: () => screen.findByLabelText('Move Margin and mark-up down'),
    finish: () => user.click(screen.getByLabelText('Move Margin and mark-up down')),
    mine: { sequenceNumber: 2 },
    other: { title: 'Their title' },
    same: { sequenceNumber: 7 },
    values: ['7', '2'],
  },
  {
    write: 'product/update',
    name: 'a product',
    as: 'root',
    ...record('product', 'EP-102'),
    at: () => '/admin',
    async begin() {
      await user.click(await screen.findByLabelText('Edit Solar water heater'));
      await fill({ Name: 'My name' });
    },
    finish: async () => press('Save', within(await screen.findByRole('dialog'))),
    mine: { productname: 'My name' },
    other: { price: 5 },
    same: { productname: 'Their name' },
    values: ['Their name', 'My name'],
  },
];
