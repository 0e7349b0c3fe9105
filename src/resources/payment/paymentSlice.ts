import { msg, t } from '@lingui/core/macro';
import { createSlice } from '@reduxjs/toolkit';
import { isMember, MEMBERSHIP } from '@/domain/membership';
import { saveProfile } from '@/resources/user/userSlice';
import type { Profile } from '@/session/profile';
import type { User } from '@/session/user';
import { apiPath } from '@/shared/http/address';
import type { Api } from '@/shared/http/api';
import { ApiError, toFailure } from '@/shared/http/failure';
import { settings } from '@/shared/settings/settings';
import { trackQuery, type Queries } from '@/shared/store/query';
import { queryKey } from '@/shared/store/queryKey';
import { slices, type RootState } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { customerDetails } from './customer';
import { decisivePayment, openOrders, statusOf, type Order, type Payment } from './payment';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    payment: Queries<Payment | null>;
  }
}

const platformRoot = () => ({ ouid: settings().BIZSETU_PLATFORM_ROOT });

async function askAbout(api: Api, { declaredUnpaid, ...order }: Order): Promise<Payment> {
  const query = { orderId: order.order_id, provider: settings().BIZSETU_PAYMENT_PROVIDER };
  const payment_status = await api
    .call({ method: 'GET', path: '/paymentorder', query, unit: platformRoot() })
    .then(statusOf)
    .catch((error: unknown) => {
      // An order that the backend does not know has no attempts. Any other failure proves nothing.
      if (declaredUnpaid || toFailure(error).kind === 'notFound') return 'NOT_ATTEMPTED' as const;
      throw error;
    });
  return { ...order, payment_status };
}

/** The payment status of this browser's orders, or null if it has none. */
export const fetchPayment = createRead('payment/fetch', async (username: string, { api }) => {
  const orders = openOrders.read({ username }) ?? [];
  return decisivePayment(await Promise.allSettled(orders.map((order) => askAbout(api, order))));
});

/** Resolves with the checkout's session id, but only once the order is safe in storage. */
export const placeOrder = createWrite(
  'payment/placeOrder',
  { failed: msg`Payment could not start` },
  async ({ user, phone }: { user: User; phone: string }, { api }) => {
    const orderData = {
      order_amount: MEMBERSHIP.amount,
      order_currency: MEMBERSHIP.currency,
      customer_details: customerDetails(user, phone),
    };
    const { payment_session_id, order_id, cf_order_id } = await api.post<{
      payment_session_id: string;
      order_id: string;
      cf_order_id: string | number;
    }>(
      '/paymentorder',
      { orderData, provider: settings().BIZSETU_PAYMENT_PROVIDER, type: 'external' },
      { unit: platformRoot() },
    );
    if (!payment_session_id || !order_id) throw new ApiError('malformed');

    const owner = { username: user.username };
    const order = { order_id, cf_order_id: cf_order_id?.toString() };
    if (!openOrders.write(owner, [order, ...(openOrders.read(owner) ?? [])])) {
      throw new Error(
        t`This browser cannot keep your order id, so a payment could get lost. Free some storage, or use another browser.`,
      );
    }
    return payment_session_id;
  },
);

export const activateMembership = createWrite(
  'payment/activateMembership',
  { failed: msg`Membership not activated` },
  async ({ username, payment }: { username: string; payment: Payment }, context) => {
    // Another device may have activated the membership already. If so, keep its receipt.
    const original = {
      ...(await context.api.get<Profile>(apiPath`/userprofile/${username}`)),
      username,
    };
    if (isMember(original)) return original;
    const changes = {
      subscriptionStatus: 'subscribed',
      bizRegistrationStatus: 'inprogress',
      paymentDetails: payment,
    };
    return saveProfile({ original, changes }, context);
  },
);

const initialState: Queries<Payment | null> = {};

const slice = createSlice({
  name: 'payment',
  initialState,
  reducers: {},
  extraReducers: (builder) => trackQuery(builder, fetchPayment, (state) => state),
}).injectInto(slices);

export const selectPayment = (state: RootState, username: string) =>
  slice.selectSlice(state)[queryKey(username)];
