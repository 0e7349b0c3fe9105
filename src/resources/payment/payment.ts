import * as z from 'zod/mini';
import { ApiError } from '@/shared/http/failure';
import { defineEntry } from '@/shared/storage/entries';

const order = z.object({ order_id: z.string(), cf_order_id: z.optional(z.string()) });

export type Order = z.infer<typeof order>;

/** An order and where it stands. The profile keeps a successful one as its `paymentDetails`. */
export type Payment = Order & { payment_status: 'SUCCESS' | 'PENDING' | 'FAILED' };

/**
 * The orders that this browser has opened a checkout for, newest first. No call lists orders, so
 * this is the only way back to one. Those that look failed stay too: a bank can confirm late.
 */
export const openOrders = defineEntry('paymentOrders', 1, z.array(order));

const DECISIVE = ['SUCCESS', 'PENDING'] as const;

/** The answer is one attempt, or a list of them in any order. Any success wins, then any pending. */
export function statusOf(answer: unknown): Payment['payment_status'] {
  if (typeof answer !== 'object' || answer === null) throw new ApiError('malformed');
  const { data, items } = answer as { data?: unknown; items?: unknown };
  const attempts = [data ?? items ?? answer].flat() as ({ payment_status?: string } | null)[];
  const has = (status: string) => attempts.some((attempt) => attempt?.payment_status === status);
  return DECISIVE.find(has) ?? 'FAILED';
}

/** The payment that decides what happens next, by the same rule. Otherwise the newest. */
export const decisivePayment = (payments: Payment[]): Payment | null =>
  DECISIVE.flatMap((status) => payments.filter((one) => one.payment_status === status))[0] ??
  payments[0] ??
  null;
