import { t } from '@lingui/core/macro';
import type { StageEvent } from '@/domain/loanFile/events';
import { formatRupees } from '@/domain/money';

/** An event as a sentence in the user's language, without its date or reason. */
export function describeEvent(event: StageEvent): string {
  const lender = event.lender ?? t`the lender`;
  const amount = formatRupees(event.amount);
  switch (event.word) {
    case 'Approved':
      return t`Approved, and taken up for a lender`;
    case 'Rejected':
      return t`Rejected`;
    case 'Reopened':
      return t`Reopened, and under review again`;
    case 'Collecting':
      return t`Collecting documents`;
    case 'Sent':
      return t`Sent to ${lender}`;
    case 'Declined':
      return t`Declined by ${lender}`;
    case 'Sanctioned':
      return t`${amount} sanctioned by ${lender}`;
    case 'Disbursed':
      return t`${amount} disbursed by ${lender}`;
    case 'Claimed':
      return t`Subsidy of ${amount} claimed`;
    case 'Withdrawn':
      return t`Withdrawn`;
  }
}
