import { t } from '@lingui/core/macro';
import type { Delivery } from '@/session/identity';

/** Where a code went. Cognito masks the address, and may leave it out. */
export function describeDelivery({ bySms, destination }: Delivery): string {
  if (!destination) return bySms ? t`We have sent you an SMS.` : t`We have sent you a mail.`;
  return bySms
    ? t`We have sent an SMS to ${destination}.`
    : t`We have sent a mail to ${destination}.`;
}
