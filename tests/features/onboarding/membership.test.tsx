import { screen, waitFor } from '@testing-library/dom';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { PAYMENT_ORDER } from '@/sandbox/checkout/orders';
import { fill, openApp, press, reloadApp, stopApp, user } from '../../support/app';
import {
  as,
  calls,
  changeSettings,
  changeStored,
  failWith,
  intercept,
  world,
} from '../../support/backend';
import { hurryTimers } from '../../support/clock';
import { changeProfile, profileOf } from './arrange';

// Cashfree's loader keeps the first `window.Cashfree` that it sees, so there is one for all tests.
const checkout = vi.fn();
const Cashfree = vi.fn(() => ({ checkout }));
window.Cashfree = Cashfree;

const orders = () => world.db.find(PAYMENT_ORDER);

const bankSays = (status, order = orders()[0]) =>
  fetch(`${location.origin}/_sandbox/checkout`, {
    method: 'POST',
    body: `session=${order.payment_session_id}&status=${status}`,
  });

const checkoutEnds = (status) =>
  checkout.mockImplementation(async () => {
    await bankSays(status);
    return { paymentDetails: {} };
  });

async function openDialog() {
  const button = await screen.findByText('Continue to payment');
  await waitFor(() => expect(button).toBeEnabled());
  await user.click(button);
}

async function pay() {
  await openDialog();
  await user.click(await screen.findByRole('checkbox'));
  await press('Pay now');
}

const expectMember = async () => {
  await screen.findByText('You are a member');
  expect(profileOf('new').subscriptionStatus).toBe('subscribed');
};

describe('paying', () => {
  beforeEach(async () => {
    vi.clearAllMocks();
    checkoutEnds('SUCCESS');
    await openApp('/home', { as: 'new' });
  });

  test('takes ₹15,000 once the terms are accepted, and gives a receipt', async () => {
    await openDialog();
    expect(await screen.findByText('Pay now')).toBeDisabled();
    changeProfile('new', { addedSince: 'kept' });
    await user.click(screen.getByRole('checkbox'));
    await press('Pay now');
    await expectMember();

    const [{ order_id, cf_order_id, payment_session_id }] = orders();
    expect(screen.getByText(order_id)).toBeVisible();
    expect(Cashfree).toHaveBeenCalledWith({ mode: 'sandbox' });
    expect(checkout).toHaveBeenCalledExactlyOnceWith({
      paymentSessionId: payment_session_id,
      redirectTarget: '_modal',
    });
    const [{ body, headers }] = calls('POST /paymentorder');
    expect(headers['x-ouid']).toBe('ibc');
    expect(body).toEqual({
      provider: 'cashfree-demo',
      type: 'external',
      orderData: {
        order_amount: 15_000,
        order_currency: 'INR',
        customer_details: {
          customer_id: expect.stringMatching(/^[a-f\d]{32}$/),
          customer_name: 'Neha Verma',
          customer_email: 'new@example.com',
          customer_phone: '9000000009',
        },
      },
    });
    expect(profileOf('new')).toMatchObject({
      addedSince: 'kept',
      bizRegistrationStatus: 'inprogress',
      paymentDetails: { order_id, cf_order_id, payment_status: 'SUCCESS' },
    });

    await press('Continue');
    expect(await screen.findByLabelText('Company name')).toBeVisible();
    await press('Profile');
    expect(await screen.findByText(order_id)).toBeVisible();
  });

  test('any provider but the demo one is live', async () => {
    changeSettings({ BIZSETU_PAYMENT_DEMO_PROVIDER: 'another' });
    await pay();
    await expectMember();
    expect(Cashfree).toHaveBeenCalledWith({ mode: 'production' });
  });

  test('someone with a foreign phone is asked for an Indian one', async () => {
    changeProfile('new', { phone_number: '+14155552671' });
    await reloadApp();
    await pay();
    await screen.findByText('Indian phone number is required');
    await fill({ 'Indian phone number': '098765-43210' });
    await press('Pay now');
    await expectMember();
    const { customer_details } = calls('POST /paymentorder')[0].body.orderData;
    expect(customer_details.customer_phone).toBe('9876543210');
  });

  test('a closed dialog is a failure, and can be tried again', async () => {
    checkout.mockResolvedValueOnce({ error: { message: 'Closed by you' } });
    await pay();
    await screen.findByText('Payment status: Failure');
    expect(screen.getByText('Payment error: Closed by you')).toBeVisible();
    expect(profileOf('new').subscriptionStatus).toBe('unsubscribed');
    await pay();
    await expectMember();
  });

  test('a dialog that is closed after paying still counts', async () => {
    checkout.mockImplementation(async () => {
      await bankSays('SUCCESS');
      return { error: { message: 'Closed by you' } };
    });
    await pay();
    await expectMember();
  });

  test('a failed payment that the bank confirms late stops the next one', async () => {
    checkoutEnds('FAILED');
    await pay();
    await screen.findByText('Payment status: Failure');
    await pay();
    await waitFor(() => expect(orders()[0].attempts).toEqual(['FAILED']));
    await waitFor(() => expect(checkout).toHaveBeenCalledTimes(2));
    await screen.findByText('Payment status: Failure');

    await bankSays('SUCCESS', orders()[1]);
    await pay();
    await expectMember();
    expect(orders()).toHaveLength(2);
  });

  test('a tab that is closed after paying is made good on the next visit', async () => {
    checkout.mockImplementation(() => new Promise(() => {}));
    await pay();
    await waitFor(() => expect(checkout).toHaveBeenCalled());
    await bankSays('SUCCESS');
    await openApp('/');
    await expectMember();
    expect(orders()).toHaveLength(1);
  });

  test('a pending payment blocks another, and is followed until it succeeds', async () => {
    hurryTimers();
    checkoutEnds('PENDING');
    await pay();
    await screen.findByText('Payment status: Pending');
    await reloadApp();
    await screen.findByText('Payment status: Pending');
    expect(screen.queryByText('Continue to payment')).toBeNull();

    await bankSays('SUCCESS');
    await expectMember();
    expect(orders()).toHaveLength(1);
  });

  describe('on another device', () => {
    async function changeDevice() {
      stopApp();
      localStorage.clear();
      await openApp('/home', { as: 'new' });
    }

    test.each(['PENDING', 'FAILED'])(
      'a %s payment that is confirmed later is found',
      async (status) => {
        checkoutEnds(status);
        await pay();
        await screen.findByText(/^Payment status: /);
        await bankSays('SUCCESS');
        await changeDevice();
        await expectMember();
        expect(orders()).toHaveLength(1);
      },
    );

    test('a pending payment blocks another, and is no receipt', async () => {
      checkoutEnds('PENDING');
      await pay();
      await screen.findByText('Payment status: Pending');
      await changeDevice();
      await screen.findByText('Payment status: Pending');
      expect(screen.queryByText('Continue to payment')).toBeNull();
      await press('Profile');
      await screen.findByText('Unsubscribed');
      expect(screen.queryByText('Amount paid')).toBeNull();
    });

    test('an order that was never paid gives way, and is still asked about', async () => {
      checkout.mockResolvedValue({ error: { message: 'Closed by you' } });
      await pay();
      await screen.findByText('Payment status: Failure');
      await changeDevice();
      await pay();
      await screen.findByText('Payment status: Failure');
      await bankSays('SUCCESS', orders()[1]);
      await press('Check again');
      await expectMember();
    });

    test.each([
      ['since the page opened', undefined, 'Payment status: Pending'],
      ['while this order was placed', 'POST /paymentorder', /just been started on another device/],
    ])('a payment begun %s keeps the checkout shut', async (_, call, says) => {
      await openDialog();
      const paymentDetails = { order_id: 'order_elsewhere', payment_status: 'PENDING' };
      intercept('GET /paymentorder', () => Response.json(paymentDetails));
      const begin = () => void changeProfile('new', { paymentDetails });
      if (call) intercept(call, begin);
      else begin();
      await user.click(await screen.findByRole('checkbox'));
      await press('Pay now');
      await screen.findByText(says);
      expect(checkout).not.toHaveBeenCalled();
    });
  });

  test('the checkout stays shut when the order cannot be noted in the profile', async () => {
    intercept('PUT /userprofile/:id', failWith(500, { error: 'Table busy' }));
    await pay();
    await screen.findByText(/Nothing was charged.*Table busy/);
    expect(checkout).not.toHaveBeenCalled();
  });

  test('a pending payment that fails says so', async () => {
    checkoutEnds('PENDING');
    await pay();
    await screen.findByText('Payment status: Pending');
    await reloadApp();
    await screen.findByText('Payment status: Pending');
    await bankSays('FAILED');
    await press('Check again');
    await screen.findByText('Payment status: Failure');
    expect(screen.getByText('Continue to payment')).toBeVisible();
  });

  test('a pending payment that is declined while the user is away says so', async () => {
    checkoutEnds('PENDING');
    await pay();
    await screen.findByText('Payment status: Pending');
    await bankSays('FAILED');
    await reloadApp();
    await screen.findByText('Payment status: Failure');
    expect(screen.getByText(`Order id: ${orders()[0].order_id}`)).toBeVisible();
    expect(screen.getByText('Continue to payment')).toBeVisible();
  });

  test.each(['', 'null', '[]', '{"data":null}'])(
    'the answer “%s” means that nothing was tried',
    async (body) => {
      checkout.mockResolvedValueOnce({ error: { message: 'Closed by you' } });
      intercept('GET /paymentorder', ({ request }) =>
        request.url.includes(orders().at(-1).order_id) ? new Response(body) : undefined,
      );
      await pay();
      await screen.findByText('Payment status: Failure');
      await reloadApp();
      await openDialog();
      expect(screen.queryByText('Payment status: Failure')).toBeNull();
      await user.click(await screen.findByRole('checkbox'));
      await press('Pay now');
      await expectMember();
    },
  );

  describe('a checkout that goes on to Cashfree’s own page', () => {
    beforeEach(async () => {
      checkout.mockResolvedValueOnce({ redirect: true });
      await pay();
      await screen.findByText('Payment status: Pending');
    });

    test('is pending until it is paid', async () => {
      expect(screen.queryByText('Continue to payment')).toBeNull();
      await bankSays('SUCCESS');
      await press('Check again');
      await expectMember();
    });

    test('can be given up', async () => {
      await press('I did not pay');
      await press('No money left my account');
      await pay();
      await expectMember();
    });
  });

  test.each(['नेहा वर्मा', 'Neha (Pune)', 'NV'])('the name %s is not sent', async (name) => {
    changeStored('profile', 'new@example.com', { name });
    await openApp('/home', { as: 'new' });
    await pay();
    await expectMember();
    const { customer_details } = calls('POST /paymentorder')[0].body.orderData;
    expect(customer_details).not.toHaveProperty('customer_name');
  });

  test('a failed profile save is retried without a new order', async () => {
    checkout.mockImplementation(async () => {
      intercept('PUT /userprofile/:id', failWith(500, { error: 'Table busy' }), { once: true });
      await bankSays('SUCCESS');
      return {};
    });
    await pay();
    await screen.findByText('We have your payment');
    expect(screen.queryByText('Continue to payment')).toBeNull();
    await press('Activate my membership');
    await expectMember();
    expect(orders()).toHaveLength(1);
  });

  test.each([
    ['an error', failWith(400, { error: 'No answer' })],
    ['a web page', () => new Response('<html>Wi-Fi login</html>')],
  ])('%s in place of the status is not taken for a failure', async (_, answer) => {
    intercept('GET /paymentorder', answer, { once: true });
    await pay();
    await screen.findByText('Could not check your payment');
    expect(screen.queryByText('Continue to payment')).toBeNull();
    await press('Retry');
    await expectMember();
  });

  describe('an order that the backend never answers for', () => {
    let isBroken;

    async function reachTheWarning() {
      isBroken = true;
      intercept('GET /paymentorder', ({ request }) => {
        const isFirst = request.url.includes(orders().at(-1).order_id);
        if (isBroken && isFirst) return Response.json({ error: 'No payments' }, { status: 400 });
      });
      checkout.mockResolvedValueOnce({ error: { message: 'Closed by you' } });
      await pay();
      await press('I did not pay');
    }

    test('still blocks payment if the warning, which names it, is cancelled', async () => {
      await reachTheWarning();
      expect(await screen.findByText(/charge you twice/)).toHaveTextContent(orders()[0].order_id);
      await press('Cancel');
      await reloadApp();
      await screen.findByText('Could not check your payment');
      expect(screen.queryByText('Continue to payment')).toBeNull();
    });

    test('gives way to a new payment on the user’s word', async () => {
      await reachTheWarning();
      await press('No money left my account');
      await pay();
      await expectMember();
      expect(profileOf('new').paymentDetails.order_id).toBe(orders()[0].order_id);
      expect(orders()).toHaveLength(2);
    });

    test('is still asked about, and stops the new payment if it was paid after all', async () => {
      await reachTheWarning();
      await press('No money left my account');
      await openDialog();
      await bankSays('SUCCESS');
      isBroken = false;
      await user.click(await screen.findByRole('checkbox'));
      await press('Pay now');
      await expectMember();
      const [{ order_id, cf_order_id }, ...others] = orders();
      expect(others).toEqual([]);
      expect(profileOf('new').paymentDetails).toEqual({
        order_id,
        cf_order_id,
        payment_status: 'SUCCESS',
      });
    });
  });

  test('a paid order counts even when an older one cannot be checked', async () => {
    checkout.mockResolvedValueOnce({ error: { message: 'Closed by you' } });
    await pay();
    await screen.findByText('Payment status: Failure');
    const [{ order_id }] = orders();
    checkout.mockImplementation(async () => {
      intercept('GET /paymentorder', ({ request }) =>
        request.url.includes(order_id) ? failWith(400, { error: 'No payments' })() : undefined,
      );
      await bankSays('SUCCESS');
      return {};
    });
    await pay();
    await expectMember();
  });

  test('in a list of attempts, any success wins', async () => {
    const attempts = ['FAILED', 'SUCCESS', 'PENDING'].map((payment_status) => ({ payment_status }));
    intercept('GET /paymentorder', () => Response.json(attempts));
    await pay();
    await expectMember();
  });

  test('nobody pays who has paid elsewhere since the page opened', async () => {
    await screen.findByText('Already paid on another device?');
    changeProfile('new', { subscriptionStatus: 'subscribed' });
    await pay();
    await expectMember();
    expect(orders()).toEqual([]);
  });

  test('the checkout stays shut when the order id cannot be kept', async () => {
    await openDialog();
    const setItem = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new Error('Full');
    });
    onTestFinished(() => setItem.mockRestore());
    await user.click(await screen.findByRole('checkbox'));
    await press('Pay now');
    await screen.findByText(/Nothing was charged.*cannot keep your order id/);
    expect(checkout).not.toHaveBeenCalled();
  });
});

describe('the gate', () => {
  test.each([
    ['owner', '/asha-foods', 'Become a member'],
    ['owner', '/asha-foods/loanreq-dash', 'Become a member'],
    ['owner', '/asha-foods/my-profile', 'My profile'],
    ['owner', '/asha-foods/user-support', 'Help centre'],
    ['partner', '/deccan-partners/cp-user-home', 'Become a member'],
    ['investor', '/indus-angels/inv-user-home', 'Become a member'],
    ['partner', '/asha-foods/dashboard', 'Welcome, Prakash Rao'],
    ['staff', '/asha-foods/dashboard', 'Welcome, Sameer Shaikh'],
    ['incubator', '/launchpad-hub', 'Welcome, Indira Bose'],
    ['root', '/ibc/dashboard', 'Welcome, Rohini Nair'],
    ['system', '/system/dashboard', 'Welcome, Sunil Desai'],
  ])('%s, who has not paid, opens %s and sees “%s”', async (person, path, heading) => {
    changeProfile(person, { subscriptionStatus: 'unsubscribed' });
    await openApp(path, { as: person });
    expect(await screen.findByText(heading, { selector: 'h1' })).toBeVisible();
  });

  const promoteStaff = () =>
    as('owner', 'asha-foods')('PUT /orguser/staff@example.com', {
      name: 'Sameer Shaikh',
      roles: ['admin'],
      policies: ['biz_asha-foods=admin'],
    });

  test('a user who is made admin stays covered', async () => {
    await promoteStaff();
    await openApp('/asha-foods/dashboard', { as: 'staff' });
    expect(await screen.findByText('Welcome, Sameer Shaikh')).toBeVisible();
    await openApp('/asha-foods/my-profile');
    expect(await screen.findByText('Covered by your organisation')).toBeVisible();
  });

  test('a branch’s admin pays nothing', async () => {
    changeProfile('new', { policies: ['asha-foods-hubballi=admin'] });
    await openApp('/asha-foods-hubballi/dashboard', { as: 'new' });
    expect(await screen.findByText('Welcome, Neha Verma')).toBeVisible();
  });

  test.each([
    [
      'names themselves',
      () =>
        Response.json({ data: { username: 'owner@example.com', createdBy: 'Owner@example.com' } }),
    ],
    ['is missing', failWith(404, { error: 'Not found' })],
  ])('an admin whose org-user record %s is asked to pay', async (_, answer) => {
    changeProfile('owner', { subscriptionStatus: 'unsubscribed' });
    intercept('GET /orguser/:id', answer);
    await openApp('/asha-foods/dashboard', { as: 'owner' });
    expect(await screen.findByText('Become a member')).toBeVisible();
  });

  test('an admin whose org-user record will not load is not asked to pay', async () => {
    await promoteStaff();
    intercept('GET /orguser/:id', failWith(400, { error: 'No table' }), { once: true });
    await openApp('/asha-foods/dashboard', { as: 'staff' });
    await screen.findByText('Could not load your membership');
    await press('Retry');
    expect(await screen.findByText('Welcome, Sameer Shaikh')).toBeVisible();
  });

  test.each([
    ['incubator', 'No membership needed'],
    ['root', 'No membership needed'],
    ['staff', 'Covered by your organisation'],
    ['owner', 'Unsubscribed'],
    ['new', 'Unsubscribed'],
  ])('the profile of %s, who has not paid, reads “%s”', async (person, status) => {
    changeProfile(person, { subscriptionStatus: 'unsubscribed' });
    await openApp('/my-profile', { as: person });
    expect(await screen.findByText(status)).toBeVisible();
  });

  test('a member whose profile will not load is not asked to pay', async () => {
    intercept('GET /userprofile/:id', failWith(400, { error: 'No table' }), { once: true });
    await openApp('/asha-foods/dashboard', { as: 'owner' });
    await screen.findByText('Could not load your membership');
    await press('Retry');
    expect(await screen.findByText('Welcome, Asha Kulkarni')).toBeVisible();
  });
});

test.each([
  [{ subscriptionStatus: 'subscribed' }, 'Membership needs a paid order.'],
  [{ policies: ['system=admin'] }, 'You cannot raise your own policies.'],
])('the sandbox refuses %j in one’s own profile', async (changes, error) => {
  const answer = await as('new')('PUT /userprofile/new@example.com', {
    ...profileOf('new'),
    ...changes,
  });
  expect(answer).toEqual({ status: 403, body: { error } });
});
