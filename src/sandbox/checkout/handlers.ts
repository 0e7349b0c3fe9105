import { http } from 'msw';
import { formatRupees } from '@/domain/money';
import { html, htmlPage } from '../html';
import type { World } from '../world';
import { isPaid, PAYMENT_ORDER, type PaymentOrder } from './orders';
import standIn from './standIn.js?raw';

const CHECKOUT_PATH = '/_sandbox/checkout';

const showPending = ({ order_id, payment_session_id, username, amount }: PaymentOrder) =>
  html`<form method="post">
    <p>${order_id}: ${formatRupees(amount)} from ${username}</p>
    <input type="hidden" name="session" value="${payment_session_id}" />
    <button name="status" value="SUCCESS">Confirm</button>
    <button name="status" value="FAILED">Decline</button>
  </form>`;

/** Plays the bank, for payments that were left pending. */
function pendingPage({ db }: World) {
  const pending = db.find(PAYMENT_ORDER).filter(({ attempts }) => attempts.at(-1) === 'PENDING');
  const body = pending.length > 0 ? pending.map(showPending) : html`<p>No payment is pending.</p>`;
  return htmlPage('Pending payments', html`${body}`);
}

async function recordAttempt(world: World, request: Request) {
  const form = new URLSearchParams(await request.text());
  const status = form.get('status') ?? '';
  const where = { payment_session_id: form.get('session') ?? '' };
  const [order] = world.db.find(PAYMENT_ORDER, { where });
  if (!order || isPaid(order) || !['SUCCESS', 'PENDING', 'FAILED'].includes(status)) {
    return htmlPage('Not accepted', html`<p>There is no such open order or status.</p>`, 400);
  }
  world.db.put(PAYMENT_ORDER, order.order_id, { ...order, attempts: [...order.attempts, status] });
  return pendingPage(world);
}

export const checkoutHandlers = (world: World) => [
  http.get(
    `*${CHECKOUT_PATH}.js`,
    () => new Response(standIn, { headers: { 'Content-Type': 'text/javascript; charset=utf-8' } }),
  ),
  http.get(`*${CHECKOUT_PATH}`, () => pendingPage(world)),
  http.post(`*${CHECKOUT_PATH}`, ({ request }) => recordAttempt(world, request)),
];
