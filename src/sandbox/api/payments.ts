import { randomInt, randomUUID } from 'node:crypto';
import { PAYMENT_ORDER, PAYMENT_PROVIDER } from '../checkout/orders';
import { requiredField, type Call } from './call';
import type { Endpoint } from './endpoint';
import { requirePlatformRoot } from './platform';
import { badRequest, forbidden, notFound } from './refusal';

type Fields = Record<string, unknown>;

const CUSTOMER_RULES: [field: string, rule: RegExp, isOptional?: boolean][] = [
  ['customer_id', /^[a-z\d]{3,50}$/i],
  ['customer_phone', /^\d{10}$/],
  ['customer_name', /^.{3,100}$/, true],
  ['customer_email', /^\S+@\S+$/, true],
];

function checkOrderData({ order_amount, order_currency, customer_details }: Fields): number {
  if (typeof order_amount !== 'number' || order_amount < 1 || order_currency !== 'INR') {
    throw badRequest('An order needs an order_amount in INR.');
  }
  for (const [field, rule, isOptional] of CUSTOMER_RULES) {
    const value = { ...(customer_details as Fields) }[field];
    if (value === undefined && isOptional) continue;
    if (typeof value !== 'string' || !rule.test(value)) throw badRequest(`${field} is not valid.`);
  }
  return order_amount;
}

function checkCall(call: Call, provider: unknown): void {
  requirePlatformRoot(call);
  if (provider !== PAYMENT_PROVIDER) throw badRequest('There is no such payment provider.');
}

export const paymentEndpoints: Endpoint[] = [
  {
    call: 'POST /paymentorder',
    answer(call) {
      const { db, body, caller } = call;
      checkCall(call, body.provider);
      if (body.type !== 'external') throw badRequest('type must be external.');
      const amount = checkOrderData({ ...(body.orderData as Fields) });
      const ids = {
        order_id: `order_${randomUUID().replaceAll('-', '').slice(0, 20)}`,
        cf_order_id: String(randomInt(1e9, 1e10)),
        payment_session_id: `session_${randomUUID()}`,
      };
      const order = { ...ids, username: caller.username, amount, attempts: [] };
      db.put(PAYMENT_ORDER, ids.order_id, order);
      return ids;
    },
  },
  {
    call: 'GET /paymentorder',
    query: ['orderId', 'provider'],
    answer(call) {
      checkCall(call, call.query.provider);
      const order = call.db.get(PAYMENT_ORDER, requiredField(call.query, 'orderId'));
      if (!order) throw notFound('Order');
      if (order.username !== call.caller.username) throw forbidden();
      return { order_id: order.order_id, payment_status: order.attempts.at(-1) ?? 'NOT_ATTEMPTED' };
    },
  },
];
