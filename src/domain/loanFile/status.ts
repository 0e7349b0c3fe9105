import { msg } from '@lingui/core/macro';
import type { Outcome } from '../work';

/** In order. Each `value` is what a request's `secondaryTag` holds. */
// prettier-ignore
export const LOAN_STAGES = {
  received: { value: 'Received', label: msg({ message: 'Received', context: 'loan stage' }), color: 'default' },
  collecting: { value: 'Collecting documents', label: msg`Collecting documents`, color: 'info' },
  sent: { value: 'Sent to a lender', label: msg`Sent to a lender`, color: 'info' },
  queried: { value: 'Query from a lender', label: msg`Query from a lender`, color: 'warning' },
  declined: { value: 'Declined', label: msg`Declined by a lender`, color: 'error' },
  sanctioned: { value: 'Sanctioned', label: msg`Sanctioned`, color: 'primary' },
  partlyDisbursed: { value: 'Partly disbursed', label: msg`Partly disbursed`, color: 'primary' },
  disbursed: { value: 'Disbursed', label: msg`Disbursed`, color: 'success' },
  claimed: { value: 'Subsidy claimed', label: msg`Subsidy claimed`, color: 'success' },
  withdrawn: { value: 'Withdrawn', label: msg`Withdrawn`, color: 'default' },
} as const;

/** How far the steps have taken a file. */
export type LoanStage = keyof typeof LOAN_STAGES;

/** What every screen shows of a file: its stage or, where that says less, the decision on its request. */
export type LoanStatus = Exclude<LoanStage, 'received'> | Outcome;

const among =
  (...statuses: (LoanStatus | LoanStage)[]) =>
  (status: LoanStatus | LoanStage) =>
    statuses.includes(status);

export const isPaidOut = among('disbursed', 'claimed');
export const isSanctioned = among('sanctioned', 'partlyDisbursed', 'disbursed', 'claimed');

/** It has ended without a loan, so it can be corrected and sent again. */
export const isDropped = among('rejected', 'closed', 'withdrawn');

/** Its amount and report can still be changed. */
export const isRevisable = (status: LoanStatus): boolean =>
  !isDropped(status) && !isSanctioned(status);

export const isOpen = (status: LoanStatus): boolean => !isDropped(status) && !isPaidOut(status);

/** A lender's sanction is a fact, so it outranks a rejection that crossed it. */
export function statusOf(outcome: Outcome, stage: LoanStage): LoanStatus {
  if (stage === 'received') return outcome;
  if (isSanctioned(stage)) return stage;
  return outcome === 'rejected' || (outcome === 'closed' && stage !== 'withdrawn')
    ? outcome
    : stage;
}

/** The decision that the steps make for a request that has none. */
export function outcomeImpliedBy(stage: LoanStage): Outcome {
  if (stage === 'withdrawn') return 'closed';
  return stage === 'sent' || stage === 'queried' || isSanctioned(stage)
    ? 'approved'
    : 'underReview';
}
