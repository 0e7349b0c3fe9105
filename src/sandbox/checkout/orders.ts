import { kind } from '../storage/database';
import type { World } from '../world';

export const PAYMENT_PROVIDER = 'cashfree-demo';

export interface PaymentOrder {
  order_id: string;
  cf_order_id: string;
  payment_session_id: string;
  username: string;
  amount: number;
  /** The status of each attempt, oldest first. Nothing follows a success. */
  attempts: string[];
}

export const PAYMENT_ORDER = kind<PaymentOrder>('paymentOrder');

export const isPaid = ({ attempts }: PaymentOrder) => attempts.includes('SUCCESS');

export const hasPaid = ({ db }: World, username: string) =>
  db.find(PAYMENT_ORDER, { where: { username } }).some(isPaid);
