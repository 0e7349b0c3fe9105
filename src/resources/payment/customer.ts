import { parsePhone } from '@/domain/phone';
import type { User } from '@/session/user';

/** Cashfree takes exactly ten digits, so a foreign number will not do. */
export const parseCustomerPhone = (typed: string): string | null =>
  /^\+91(\d{10})$/.exec(parsePhone(typed) ?? '')?.[1] ?? null;

/** Cashfree may refuse a name in another script or with punctuation, and needs none. */
const PLAIN_NAME = /^[A-Za-z ]{3,100}$/;

/** The payer, within Cashfree's rules. Its id holds only letters and digits. */
export function customerDetails({ sub, name, email }: User, phone: string) {
  return {
    customer_id: sub.replace(/[^a-z\d]/gi, ''),
    customer_name: PLAIN_NAME.test(name) ? name : undefined,
    customer_email: email || undefined,
    customer_phone: phone,
  };
}
