import { daysBetween } from '@/domain/dates';
import type { StageEvent } from '@/domain/loanFile/events';
import { sumAmounts } from '@/domain/money';
import { sum } from '@/domain/numbers';
import { searchable } from '@/domain/search';
import type { LoanSummary } from '@/resources/loanFile/loanSummary';

export interface Totals {
  /** A month as `YYYY-MM`, or a name. Empty for files that have none. */
  group: string;
  files: number;
  sanctioned: number;
  disbursed: number;
  /** The median from receiving a request to its first disbursal. */
  days?: number;
}

/** Where each thing that happens to a file is counted. */
export interface Grouping {
  /** The groups in which the file itself counts. */
  ofFile: (loan: LoanSummary) => string[];
  ofEvent: (event: StageEvent, loan: LoanSummary) => string;
}

export const BY_MONTH: Grouping = {
  ofFile: ({ received }) => [received.slice(0, 7)],
  ofEvent: ({ date }) => date.slice(0, 7),
};

export const BY_LENDER: Grouping = {
  ofFile: ({ events }) => events.flatMap(({ lender }) => lender ?? []),
  ofEvent: ({ lender = '' }) => lender,
};

export const byWholeFile = (groupOf: (loan: LoanSummary) => string): Grouping => ({
  ofFile: (loan) => [groupOf(loan)],
  ofEvent: (_, loan) => groupOf(loan),
});

function median(values: number[]): number | undefined {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1);
  return middle.length > 0 ? Math.round(sum(middle, (value) => value) / middle.length) : undefined;
}

export function totalsOf(loans: LoanSummary[], { ofFile, ofEvent }: Grouping): Totals[] {
  const groups = new Map<
    string,
    {
      group: string;
      files: Set<LoanSummary>;
      sanctioned: number[];
      disbursed: number[];
      days: number[];
    }
  >();
  function at(group: string) {
    const key = searchable(group);
    const totals = groups.get(key) ?? {
      group,
      files: new Set(),
      sanctioned: [],
      disbursed: [],
      days: [],
    };
    groups.set(key, totals);
    return totals;
  }

  for (const loan of loans) {
    for (const group of ofFile(loan)) at(group).files.add(loan);
    if (loan.sanction) at(ofEvent(loan.sanction, loan)).sanctioned.push(loan.sanction.amount ?? 0);
    loan.events
      .filter(({ word }) => word === 'Disbursed')
      .forEach((event, index) => {
        const totals = at(ofEvent(event, loan));
        totals.disbursed.push(event.amount ?? 0);
        if (index === 0) totals.days.push(Math.max(daysBetween(loan.received, event.date), 0));
      });
  }
  return [...groups.values()].map(({ group, files, sanctioned, disbursed, days }) => ({
    group,
    files: files.size,
    sanctioned: sumAmounts(sanctioned),
    disbursed: sumAmounts(disbursed),
    days: median(days),
  }));
}
