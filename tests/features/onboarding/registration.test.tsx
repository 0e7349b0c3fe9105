import { screen } from '@testing-library/dom';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { awaitedUnit } from '@/resources/workorder/registration';
import { UNIT } from '@/sandbox/records';
import { expectAddress, fill, openApp, press, reloadApp, user } from '../../support/app';
import { calls, failWith, intercept, world } from '../../support/backend';
import { hurryTimers } from '../../support/clock';
import { changeProfile } from './arrange';

const WAITING = 'Your company is setting up';

const sent = () => calls('POST /workorder').map(({ body }) => body);

const stored = () => JSON.stringify({ ...localStorage, ...sessionStorage });

beforeEach(() => void changeProfile('new', { subscriptionStatus: 'subscribed' }));

test('a business sees its address, waits across a reload, and lands in its unit', async () => {
  hurryTimers();
  await openApp('/home', { as: 'new' });
  await fill({ 'Company name': ' Neha’s Pickles ' });
  expect(screen.getByText('neha-s-pickles')).toBeVisible();
  await press('Register');
  await screen.findByText('Business registration requested');
  expect(calls('POST /workorder')[0].headers['x-ouid']).toBe('ibc');
  expect(sent()).toEqual([
    {
      type: 'BusinessRegistrationWorkorder',
      description: 'Registration of Neha’s Pickles',
      requestId: expect.stringMatching(/^[\da-f-]{36}$/),
      deadline: expect.stringMatching(/Z$/),
      details: {
        orgType: 'biz',
        registrationDetails: { name: 'Neha’s Pickles', type: 'biz', ouid: 'neha-s-pickles' },
        userDetails: {
          username: 'new@example.com',
          name: 'Neha Verma',
          email: 'new@example.com',
          phone_number: '+919000000009',
        },
      },
    },
  ]);

  await openApp('/');
  await screen.findByText(WAITING);
  await expectAddress('/neha-s-pickles/dashboard');
  expect(await screen.findByText('Welcome, Neha Verma')).toBeVisible();
  expect(awaitedUnit.read({ username: 'new@example.com' })).toBeUndefined();
});

test('a name that gives no usable id is refused with no call', async () => {
  await openApp('/system/user-home', { as: 'new' });
  for (const [name, reason] of [
    ['शर्मा ट्रेडर्स', /cannot hold “शर्मा”/],
    ['System', /“system” is reserved/],
    ['Login', /“login” is reserved/],
    ['IBC', /“ibc” is reserved/],
    ['Dashboard', /“dashboard” is reserved/],
    ['', /Company name is required/],
  ]) {
    await fill({ 'Company name': name });
    await press('Register');
    expect(await screen.findByText(reason)).toHaveClass('Mui-error');
  }
  expect(sent()).toEqual([]);
});

test('a taken id is explained, and the retry keeps its request id', async () => {
  await openApp('/system/user-home', { as: 'new' });
  await fill({ 'Company name': 'Asha Foods' });
  await press('Register');
  await screen.findByText(/^Another organisation has this name/);
  await fill({ 'Company name': 'Asha Foods Pune' });
  await press('Register');
  await screen.findByText(WAITING);
  expect(sent()[1].requestId).toBe(sent()[0].requestId);
});

test('a registration whose answer is lost still ends in its unit', async () => {
  await openApp('/system/user-home', { as: 'new' });
  intercept('POST /workorder', () => {
    changeProfile('new', { policies: ['biz_tunga-dairy=admin'] });
    return failWith(504, { message: 'Endpoint request timed out' })();
  });
  await fill({ 'Company name': 'Tunga Dairy' });
  await press('Register');
  await expectAddress('/tunga-dairy/dashboard');
});

test('a form left open while another device registered opens that business', async () => {
  await openApp('/system/user-home', { as: 'new' });
  await fill({ 'Company name': 'Neha Pickles' });
  changeProfile('new', { policies: ['biz_tunga-dairy=admin'] });
  await press('Register');
  await screen.findByText('You have an organisation already, so no other was registered');
  await expectAddress('/tunga-dairy/dashboard');
  expect(sent()).toEqual([]);
});

test('a long wait says so, and offers a way back to the form', async () => {
  const awaited = { ouid: 'slow', name: 'Slow', orgType: 'biz', requestedAt: Date.now() - 60_000 };
  awaitedUnit.write({ username: 'new@example.com' }, awaited);
  await openApp('/home', { as: 'new' });
  await screen.findByText(/taking longer than usual/);
  await press('Register again');
  expect(await screen.findByLabelText('Company name')).toBeVisible();
});

test('an investor’s numbers are checked, sent clean and never stored', async () => {
  changeProfile('new', { usertype: 'investor' });
  await openApp('/system/inv-user-home', { as: 'new' });
  await fill({
    'Investor name': 'Verma Capital',
    Profession: 'Accountant',
    'Years in business': '6+',
    PAN: 'zzzpz 9999',
    'Aadhaar number': '2341 2341 2364',
    Address: '3 Lake Road',
    City: 'Leh',
    State: 'Ladakh',
    'PIN code': '194 101',
  });
  await press('Register');
  await screen.findByText(/^A PAN is/);
  expect(screen.getByText(/^Aadhaar number not valid/)).toBeVisible();

  await fill({ PAN: 'zzzpz 9999 z', 'Aadhaar number': '2341 2341 2346' });
  await screen.findByText('XXXX XXXX 2346');
  await press('Register');
  await screen.findByText(WAITING);
  expect(sent()[0].details.orgType).toBe('inv');
  expect(sent()[0].details.registrationDetails).toEqual({
    name: 'Verma Capital',
    email: 'new@example.com',
    phoneNumber: '9000000009',
    profession: 'Accountant',
    businessvintage: '6+',
    pancard: 'ZZZPZ9999Z',
    aadharcard: '234123412346',
    address: '3 Lake Road',
    city: 'Leh',
    state: 'Ladakh',
    pincode: '194101',
  });
  expect(stored()).not.toMatch(/zzzpz|2341 ?2341/i);
});

test.each(['verma.example.com', ''])(
  'a partner’s draft, with the website %j, keeps all but its tax numbers',
  async (websiteAddress) => {
    changeProfile('new', { usertype: 'cp' });
    await openApp('/system/cp-user-home', { as: 'new' });
    await fill({
      'Company name': 'Verma Advisers',
      'Business type': 'Financial Services',
      'Company ID': 'AAA-0001',
      'GST number': '29 zzzfz9999z 1z9',
      Address: '3 Lake Road',
    });
    await press('Next');
    await fill({
      'Number of staff': '4',
      'Website (optional)': websiteAddress,
      PAN: 'ZZZFZ9999Z',
      'Registration certificates': 'Udyam 1',
    });
    expect(stored()).not.toMatch(/zzzfz/i);

    await reloadApp();
    await fill({ 'GST number': '29ZZZFZ9999Z1Z9' });
    await press('Next');
    await fill({ PAN: 'ZZZFZ9999Z' });
    await press('Register');
    await screen.findByText(WAITING);
    expect(sent()[0].details.registrationDetails).toEqual({
      name: 'Verma Advisers',
      businessType: 'Financial Services',
      companyID: 'AAA-0001',
      GSTNumber: '29ZZZFZ9999Z1Z9',
      address: '3 Lake Road',
      phoneNumber: '9000000009',
      numberOfStaffs: 4,
      websiteAddress,
      pancard: 'ZZZFZ9999Z',
      registarionCertificates: 'Udyam 1',
    });
    expect(world.db.get(UNIT, 'verma-advisers')).toMatchObject({
      type: 'cp',
      ouidChain: ['system', 'ibc', 'verma-advisers'],
    });
  },
);

test.each([
  ['080-23456789', '8023456789'],
  ['', ''],
])(
  'an incubator with the landline %j registers its branches without paying',
  async (typed, landphoneNumber) => {
    changeProfile('new', { subscriptionStatus: 'unsubscribed', usertype: 'incubator' });
    await openApp('/home', { as: 'new' });
    await fill({
      'Incubator name': 'Seed Yard',
      'Legal name': 'Seed Yard Trust',
      Agency: 'Government agency',
      'GST number': '29ZZZFZ9999Z1Z9',
      'Landline number (optional)': typed,
      Address: '3 Lake Road',
      State: 'Karnataka',
      'Branch 1': 'Mysuru',
    });
    await press('Add a branch');
    await press('Add a branch');
    await fill({ 'Branch 3': 'हुबली' });
    await user.click(screen.getByLabelText('Remove branch 2'));
    await press('Register');
    await screen.findByText(WAITING);
    expect(sent()[0].details.registrationDetails).toEqual({
      name: 'Seed Yard',
      legalName: 'Seed Yard Trust',
      agency: 'Government agency',
      GSTNumber: '29ZZZFZ9999Z1Z9',
      officialMail: 'new@example.com',
      phoneNumber: '9000000009',
      landphoneNumber,
      address: '3 Lake Road',
      state: 'Karnataka',
      branches: ['Mysuru', 'हुबली'],
      type: 'inc',
      ouid: 'seed-yard',
    });
  },
);

test('someone who has a unit is sent to it', async () => {
  await openApp('/system/user-home', { as: 'owner' });
  await expectAddress('/asha-foods/dashboard');
});

test('an investor whose profile fails once still gets the investor’s form', async () => {
  changeProfile('new', { usertype: 'investor' });
  intercept('GET /userprofile/:id', failWith(400, { error: 'No table' }), { once: true });
  await openApp('/home', { as: 'new' });
  await press('Retry');
  expect(await screen.findByLabelText('Investor name')).toBeVisible();
  await expectAddress('/system/inv-user-home');
});

test('a business does not get the incubators’ free form by its address', async () => {
  changeProfile('new', { subscriptionStatus: 'unsubscribed' });
  await openApp('/system/incubator-user-home', { as: 'new' });
  await expectAddress('/system/user-home');
  expect(await screen.findByText('Become a member')).toBeVisible();
});

test('the wait page leads someone who has registered nothing to the form', async () => {
  await openApp('/system/registration-completed', { as: 'new' });
  expect(await screen.findByLabelText('Company name')).toBeVisible();
});

test('a browser that cannot store the registration still waits for it', async () => {
  await openApp('/home', { as: 'new' });
  await fill({ 'Company name': 'Neha Pickles' });
  const write = vi.spyOn(awaitedUnit, 'write').mockReturnValue(false);
  onTestFinished(() => write.mockRestore());
  await press('Register');
  expect(await screen.findByText(WAITING)).toBeVisible();
});
