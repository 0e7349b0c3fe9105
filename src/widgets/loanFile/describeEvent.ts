import { t } from '@lingui/core/macro';
import { formatCalendarDate } from '@/domain/dates';
import type { News } from '@/domain/loanFile/brief';
import { itemLabel } from '@/domain/loanFile/checklist';
import type { Step } from '@/domain/loanFile/events';
import { formatRupees } from '@/domain/money';
import type { Outcome } from '@/domain/work';

/** A step as a sentence in the user's language, without its date or reason. */
export function describeStep(step: Step): string {
  const lender = step.lender ?? t`the lender`;
  const amount = formatRupees(step.amount);
  switch (step.word) {
    case 'Collecting':
      return t`Collecting documents`;
    case 'Sent':
      return t`Sent to ${lender}`;
    case 'Queried':
      return t`${lender} has a query`;
    case 'Answered':
      return t`The query from ${lender} was answered`;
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
    case 'Revised':
      return t`Loan sought changed to ${amount}`;
  }
}

/** What tells one recording of a sanction from the next. */
export function describeTerms({ cashCredit, terms = {} }: Step): string {
  const { rate, months, moratorium, firstDue } = terms;
  return [
    cashCredit && `${t`Cash credit`}: ${formatRupees(cashCredit)}`,
    rate !== undefined && t`${rate}% a year`,
    months && `${t`Term, in months`}: ${months}`,
    moratorium && `${t`Moratorium, in months`}: ${moratorium}`,
    firstDue && `${t`First payment due`}: ${formatCalendarDate(firstDue)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export const describeDecision = (outcome: Outcome): string =>
  ({
    approved: t`Approved, and taken up for a lender`,
    rejected: t`Rejected`,
    closed: t`Closed`,
    underReview: t`Reopened, and under review again`,
  })[outcome];

export function describeNews({ kind, text }: News): string {
  const item = itemLabel(text);
  return {
    message: `“${text}”`,
    paper: t`Sent a document: ${item}`,
    revision: t`Loan sought changed to ${{ amount: text }}`,
    'not applicable': t`Says that this does not apply: ${item}`,
    returned: t`Send again: ${item}`,
    asked: t`Send a document: ${item}`,
  }[kind];
}
