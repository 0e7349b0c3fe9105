import { msg } from '@lingui/core/macro';
import { sumAmounts } from '../money';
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

function after(before: Progress, event: StageEvent): Progress {
  const next = { ...before, since: event.date, lender: event.lender ?? before.lender };
  // Going to another lender, or giving up, leaves a sanction unused.
  const unsanctioned = { ...next, sanction: before.disbursed > 0 ? before.sanction : undefined };
  const paidOut = (disbursed: number, sanction?: StageEvent): Progress => {
    const started = disbursed < (sanction?.amount ?? 0) ? 'partlyDisbursed' : 'disbursed';
    return { ...next, sanction, disbursed, stage: disbursed > 0 ? started : 'sanctioned' };
  };
  switch (event.word) {
    case 'Collecting':
      return { ...next, stage: 'collecting' };
    case 'Sent':
      return { ...unsanctioned, stage: 'sent' };
    case 'Declined':
      return { ...unsanctioned, stage: 'declined' };
    case 'Sanctioned':
      return paidOut(before.disbursed, event);
    case 'Disbursed':
      return paidOut(sumAmounts([before.disbursed, event.amount ?? 0]), before.sanction);
    case 'Claimed':
      return { ...next, stage: 'claimed' };
    case 'Withdrawn':
      return { ...unsanctioned, stage: 'withdrawn' };
    default:
      return before;
  }
}

/** Where a file stands after its events, taken in the order that they were recorded. */
export function progressOf(all: FileEvent[]): Progress {
  const events = standing(all);
  return events.reduce(after, { stage: 'received', disbursed: 0, events });
}

export const isFinished = (stage: LoanStage): boolean =>
  ['disbursed', 'claimed', 'withdrawn'].includes(stage);

/** What the lender has sanctioned and not yet paid. Undefined without a sanction. */
export const stillToDisburse = ({ sanction, disbursed }: Progress): number | undefined =>
  sanction?.amount === undefined
    ? undefined
    : Math.max(sumAmounts([sanction.amount, -disbursed]), 0);
