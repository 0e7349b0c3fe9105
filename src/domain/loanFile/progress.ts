import { msg } from '@lingui/core/macro';
import { sumAmounts } from '../money';
import { isSameName } from '../search';
import { writeEvent, type FileEvent, type StageEvent } from './events';

/** In order. Each `value` is what a request's `secondaryTag` holds. */
// prettier-ignore
export const LOAN_STAGES = {
  received: { value: 'Received', label: msg({ message: 'Received', context: 'loan stage' }), color: 'default' },
  collecting: { value: 'Collecting documents', label: msg`Collecting documents`, color: 'warning' },
  sent: { value: 'Sent to a lender', label: msg`Sent to a lender`, color: 'info' },
  declined: { value: 'Declined', label: msg`Declined by a lender`, color: 'error' },
  sanctioned: { value: 'Sanctioned', label: msg`Sanctioned`, color: 'primary' },
  partlyDisbursed: { value: 'Partly disbursed', label: msg`Partly disbursed`, color: 'primary' },
  disbursed: { value: 'Disbursed', label: msg`Disbursed`, color: 'success' },
  claimed: { value: 'Subsidy claimed', label: msg`Subsidy claimed`, color: 'success' },
  withdrawn: { value: 'Withdrawn', label: msg`Withdrawn`, color: 'default' },
} as const;

export type LoanStage = keyof typeof LOAN_STAGES;

export interface Progress {
  stage: LoanStage;
  /** The day of the last step. Undefined before the first. */
  since?: string;
  lender?: string;
  /** Those who have been sent the file and have not declined it, the latest last. */
  lenders: string[];
  /** The sanction that stands, if any. */
  sanction?: StageEvent;
  disbursed: number;
  /** Every event that has not been cancelled, oldest first. */
  events: StageEvent[];
}

function standing(all: FileEvent[]): StageEvent[] {
  const events: StageEvent[] = [];
  for (const event of all) {
    if ('date' in event) events.push(event);
    if (event.word !== 'Cancelled') continue;
    const index = events.map(writeEvent).lastIndexOf(writeEvent(event.event));
    if (index >= 0) events.splice(index, 1);
  }
  return events;
}

function paidOut(progress: Progress): Progress {
  const { disbursed, events } = progress;
  if (disbursed === 0) return { ...progress, stage: 'sanctioned' };
  if (stillToDisburse(progress)) return { ...progress, stage: 'partlyDisbursed' };
  return {
    ...progress,
    stage: events.some(({ word }) => word === 'Claimed') ? 'claimed' : 'disbursed',
  };
}

function after(before: Progress, event: StageEvent): Progress {
  const others = before.lenders.filter((lender) => !isSameName(lender, event.lender));
  const next = { ...before, since: event.date, lender: event.lender ?? before.lender };
  // Going to another lender, or giving up, leaves a sanction unused.
  const unsanctioned = { ...next, sanction: before.disbursed > 0 ? before.sanction : undefined };
  switch (event.word) {
    case 'Collecting':
      return { ...next, stage: 'collecting' };
    case 'Sent':
      return { ...unsanctioned, stage: 'sent', lenders: others.concat(event.lender ?? []) };
    case 'Declined': {
      // One lender's decline ends that lender's attempt, and nobody else's.
      const isAnothers = before.sanction && !isSameName(before.sanction.lender, event.lender);
      if (isAnothers)
        return paidOut({ ...before, lenders: others, lender: before.sanction?.lender });
      const stage = others.length > 0 ? 'sent' : 'declined';
      return { ...unsanctioned, stage, lenders: others, lender: others.at(-1) ?? next.lender };
    }
    case 'Sanctioned':
      return paidOut({ ...next, sanction: event });
    case 'Disbursed':
      return paidOut({ ...next, disbursed: sumAmounts([before.disbursed, event.amount ?? 0]) });
    case 'Claimed':
      // A bank can claim the subsidy after the first part, and the rest is then still to come.
      return stillToDisburse(before) ? before : { ...next, stage: 'claimed' };
    case 'Withdrawn':
      return { ...unsanctioned, stage: 'withdrawn', lenders: [] };
    default:
      return before;
  }
}

/** Where a file stands after its events, taken in the order that they were recorded. */
export function progressOf(all: FileEvent[]): Progress {
  const events = standing(all);
  return events.reduce(after, { stage: 'received', lenders: [], disbursed: 0, events });
}

export const isFinished = (stage: LoanStage): boolean =>
  ['disbursed', 'claimed', 'withdrawn'].includes(stage);

/** What the lender has sanctioned and not yet paid. Undefined without a sanction. */
export const stillToDisburse = ({ sanction, disbursed }: Progress): number | undefined =>
  sanction?.amount === undefined
    ? undefined
    : Math.max(sumAmounts([sanction.amount, -disbursed]), 0);
