import { parsePhone } from '@/domain/phone';
import type { User } from '@/session/user';

/** Cashfree takes exactly ten digits, so a foreign number will not do. */
export const parseCustomerPhone = (typed: string): string | null =>
  /^\+91(\d{10})$/.exec(parsePhone(typed) ?? '')?.[1] ?? null;

/** The payer, within Cashfree's rules: an id of letters and digits, and a name of 3 to 100. */
export function customerDetails({ sub, name, email }: User, phone: string) {
  return {
    customer_id: sub.replace(/[^a-z\d]/gi, ''),
    customer_name: name.length >= 3 && name.length <= 100 ? name : undefined,
    customer_email: email || undefined,
    customer_phone: phone,
  };
}
