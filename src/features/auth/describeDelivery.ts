import type { Delivery } from '@/session/identity';

/** Where a code went. Cognito masks the address, and may leave it out. */
export function describeDelivery({ bySms, destination }: Delivery): string {
  if (!destination) return bySms ? 'We have sent you an SMS.' : 'We have sent you a mail.';
  return bySms
    ? `We have sent an SMS to ${destination}.`
    : `We have sent a mail to ${destination}.`;
}
