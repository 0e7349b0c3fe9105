import { fireEvent, screen } from '@testing-library/dom';
import { addCost } from '../features/requests/requestSteps';
import { textFile, TRACKER, workTitled } from '../support/work';
import { fill, press, user } from '../support/app';
import { findStored, stored } from '../support/backend';

// Every create. `begin` fills the form in, `submit` sends it, and `count` says how many are stored.

const counting = (name, where) => () => findStored(name, where).length;

const upload = async (label, file) =>
  user.upload(await screen.findByLabelText(label, { selector: 'input' }), file);

/** Asha Foods has asked before, so the first two steps come filled in. */
async function fillRequest(first = {}) {
  await screen.findByLabelText('Business name');
  await fill(first);
  await press('Next');
  await screen.findByLabelText('Number of staff');
  await press('Next');
  await addCost('Land', '12,345');
  await press('Next');
  await screen.findByText('Step 4 of 4');
}

const countRequests = () =>
  findStored('workOrder', {}).filter(({ description }) => description.includes('₹12,345')).length;

async function checkUsername(username) {
  await fill({ Username: username });
  await press('Check');
}

const newUser = {
  as: 'owner',
  at: () => '/asha-foods/create-org-user',
  async begin() {
    await checkUsername('ravi@example.com');
    await fill({
      'Full name': 'Ravi Kumar',
      Phone: '9876543210',
      Password: 'Sandbox#2026',
      'Confirm password': 'Sandbox#2026',
      'Org role': 'User',
      Application: 'Issue Tracker',
      'Application role': 'Manager',
    });
    await press('Add role');
  },
  submit: 'Add',
};

const openRequest = () =>
  findStored('work', { type: 'INVESTMENTREQ', clientOrg: 'asha-foods', status: 'OPEN' })[0];

const newShortlistEntry = {
  call: 'POST /work',
  as: 'investor',
  at: () => `/indus-angels/investreq-wq-dash-inv?identifier=${openRequest().identifier}`,
  count: () => findStored('work', { taskSummary: openRequest().identifier }).length,
};

export const CREATES = [
  {
    write: 'workOrder/requestLoan',
    call: 'POST /workorder',
    as: 'owner',
    at: () => '/asha-foods/create-loanreq',
    begin: () => fillRequest({ 'Loan type': 'Mudra' }),
    submit: 'Submit',
    done: 'Loan requested',
    count: countRequests,
  },
  {
    write: 'workOrder/requestInvestment',
    call: 'POST /workorder',
    as: 'owner',
    at: () => '/asha-foods/create-investreq',
    async begin() {
      await fillRequest();
      await upload('Project report', new File(['%PDF'], 'plan.pdf', { type: 'application/pdf' }));
      await screen.findByLabelText('Delete project report');
      await upload('Pitch video', new File(['film'], 'pitch.mp4', { type: 'video/mp4' }));
      await screen.findByLabelText('Delete pitch video');
    },
    submit: 'Submit',
    done: 'Investment requested',
    count: countRequests,
  },
  {
    write: 'work/create',
    call: 'POST /work',
    as: 'owner',
    at: () => '/asha-foods/create-work',
    begin: () => fill({ Title: 'New' }),
    submit: 'Create task',
    done: 'Task created successfully',
    count: counting('work', { title: 'New' }),
  },
  {
    write: 'comment/add',
    call: 'POST /workline',
    as: 'owner',
    at: () => `${TRACKER}?identifier=${workTitled('Offer a sampler box').identifier}`,
    begin: () => fill({ 'Add a comment': 'New' }),
    submit: 'Comment',
    done: 'Edit',
    count: counting('workline', { comment: 'New' }),
  },
  {
    write: 'shortlist/setStage',
    ...newShortlistEntry,
    begin: () => screen.findByText('Add to shortlist'),
    submit: 'Add to shortlist',
    done: 'Asha Foods: Shortlisted',
  },
  {
    write: 'shortlist/prepareForNote',
    ...newShortlistEntry,
    begin: () => fill({ 'Add a private note': 'New' }),
    submit: 'Save note',
    done: 'Edit',
  },
  {
    write: 'tag/create',
    call: 'POST /tag',
    as: 'owner',
    at: () => `${TRACKER}/sprints`,
    async begin() {
      await press('Add sprint');
      await fill({ Name: 'New' });
    },
    submit: 'Create',
    done: 'New created successfully',
    count: counting('tag', { identifier: 'New' }),
  },
  {
    write: 'document/add',
    call: 'POST /document',
    as: 'owner',
    at: () => '/asha-foods/document-dash',
    async begin() {
      await press('Add document');
      await upload('File', textFile('new.txt'));
    },
    submit: 'Upload',
    retry: 'Retry',
    done: 'Document uploaded successfully',
    count: counting('document', { name: 'new.txt' }),
  },
  {
    write: 'booking/create',
    call: 'POST /booking',
    as: 'owner',
    at: () => '/asha-foods/create-booking',
    begin: () => fill({ Note: 'New' }),
    submit: 'Book a meeting',
    done: 'Meeting booked successfully',
    count: () => findStored('booking', {}).filter(({ data }) => data.note === 'New').length,
  },
  {
    write: 'team/register',
    call: 'POST /team',
    as: 'owner',
    at: () => '/asha-foods/register-team',
    begin: () => fill({ Name: 'New' }),
    submit: 'Register',
    done: 'Team registered successfully',
    count: counting('team', { name: 'New' }),
  },
  {
    write: 'teamUser/add',
    call: 'POST /teamuser',
    as: 'owner',
    at: () => '/asha-foods/create-team-user/sales',
    begin: () => fill({ User: 'lakshmi@example.com', Role: 'Member' }),
    submit: 'Create',
    done: 'Team user created successfully',
    count: counting('teamUser', { teamId: 'sales', username: 'lakshmi@example.com' }),
  },
  {
    write: 'orgUnit/create',
    call: 'POST /orgunit',
    as: 'owner',
    at: () => '/asha-foods/register-orgunit',
    begin: () => fill({ Name: 'New' }),
    submit: 'Register',
    done: 'Unit registered successfully',
    count: counting('unit', { name: 'New' }),
  },
  {
    write: 'user/createProfile',
    call: 'POST /userprofile',
    ...newUser,
    done: 'Org user created successfully',
    count: counting('profile', { username: 'ravi@example.com' }),
  },
  {
    write: 'orgUser/add',
    call: 'POST /orguser',
    ...newUser,
    done: 'Org user created successfully',
    count: () => stored('profile', 'ravi@example.com').policies.length,
  },
  {
    write: 'appUser/add',
    call: 'POST /appuser',
    ...newUser,
    done: 'App user created successfully',
    count: () => stored('account', 'ravi@example.com').appPolicies.length,
  },
  {
    write: 'post/create',
    call: 'POST /post',
    as: 'root',
    at: () => '/ibc/create-faq',
    async begin() {
      await fill({ Question: 'New', Category: 'Business' });
      await pasteIntoEditor('Answer', 'Yes.');
    },
    submit: 'Publish',
    done: 'Post created successfully',
    count: counting('post', { title: 'New' }),
  },
  {
    write: 'category/create',
    call: 'POST /postcategory',
    as: 'root',
    at: () => '/ibc/create-post-category',
    begin: () => fill({ Name: 'New' }),
    submit: 'Create',
    done: 'Category created successfully',
    count: counting('postCategory', { name: 'New' }),
  },
  {
    write: 'course/create',
    call: 'POST /course',
    as: 'root',
    at: () => '/ibc/create-course',
    begin: () => fill({ Title: 'New', Category: 'Entrepreneurship', Summary: 'Short' }),
    submit: 'Create',
    done: 'Course created successfully',
    count: counting('course', { title: 'New' }),
  },
  {
    write: 'chapter/add',
    call: 'POST /courseline',
    as: 'root',
    at: () => '/ibc/course/pricing',
    async begin() {
      await press('Add chapter');
      await fill({ Title: 'New', 'Video address': 'https://example.com/new.mp4' });
    },
    submit: 'Save',
    done: 'Chapter added',
    count: counting('chapter', { title: 'New' }),
  },
  {
    write: 'product/add',
    call: 'POST /products/:id',
    as: 'root',
    at: () => '/admin',
    async begin() {
      await screen.findByText('Solar water heater');
      await press('Add product');
      await fill({ 'Product id': 'EP-9', Name: 'New' });
    },
    submit: 'Save',
    done: 'Product added',
    count: counting('product', { productname: 'New' }),
  },
];

/** Slate takes a paste only in an element that says it is editable, which jsdom never does. */
async function pasteIntoEditor(label, text) {
  const editor = await screen.findByRole('textbox', { name: label });
  editor.isContentEditable = true;
  const clipboardData = {
    types: ['text/html'],
    files: [],
    getData: (type) => (type === 'text/html' ? `<p>${text}</p>` : ''),
  };
  fireEvent.paste(editor, { clipboardData });
}
