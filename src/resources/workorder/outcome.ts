import { Decision, WorkStatus } from '@/domain/work';

export type Outcome = 'underReview' | 'approved' | 'rejected' | 'closed';

export const OUTCOMES = {
  underReview: { label: 'Under review', color: 'warning' },
  approved: { label: 'Approved', color: 'success' },
  rejected: { label: 'Rejected', color: 'error' },
  closed: { label: 'Closed', color: 'default' },
} as const satisfies Record<Outcome, unknown>;

/** A request that was reopened is under review again, whatever was decided before. */
export function outcomeOf(request: {
  status?: string | null;
  chosenAction?: string | null;
}): Outcome {
  const { status, chosenAction } = request;
  if (status && status !== WorkStatus.closed) return 'underReview';
  if (chosenAction === Decision.approved) return 'approved';
  if (chosenAction === Decision.rejected) return 'rejected';
  return status ? 'closed' : 'underReview';
}
