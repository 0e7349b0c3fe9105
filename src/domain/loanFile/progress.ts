import { sumAmounts } from '../money';
import { isSameEvent, type Step } from './events';
import { isSameLender } from './lenders';
import type { LoanStage } from './status';
import type { RecordedStep } from './steps';

/** What has passed between a file and one lender. */
export interface Attempt {
  lender: string;
  hasDeclined: boolean;
  /** The query that awaits an answer, if any. */
  query?: Step;
  /** The sanction that stands, if any. */
  sanction?: Step;
  disbursals: Step[];
}

/** What one step added to a lender's sanction or paid out. One that lapses or gives way to another counts as negative. */
export interface Movement {
  date: string;
  lender: string;
  sanctioned: number;
  disbursed: number;
}

export interface Progress {
  stage: LoanStage;
  /** The day of the last step. Undefined before the first. */
  since?: string;
  /** The one that was last heard of comes last. */
  attempts: Attempt[];
  /** The lender that has come furthest. */
  lender?: string;
  /** By the lenders that have paid or, until one does, by the last to sanction. */
  sanctioned?: number;
  disbursed: number;
  /** Every step that has not been undone, oldest first. */
  steps: Step[];
  /** Those of `steps` that are sanctions, and were recorded again for the same amount. */
  corrected: Step[];
  movements: Movement[];
}

const sanctionedBy = (attempt?: Attempt) => attempt?.sanction?.amount ?? 0;

export const disbursedBy = (attempt?: Attempt): number =>
  sumAmounts(attempt?.disbursals.map(({ amount = 0 }) => amount) ?? []);

/** What a lender has sanctioned and not yet paid. Negative if it has paid more. */
export const leftToPay = (attempt?: Attempt): number =>
  sumAmounts([sanctionedBy(attempt), -disbursedBy(attempt)]);

export const attemptWith = (attempts: Attempt[], lender?: string): Attempt | undefined =>
  attempts.find((attempt) => isSameLender(attempt.lender, lender));

const hasPaid = ({ disbursals }: Attempt) => disbursals.length > 0;

function withoutCancelled(recorded: RecordedStep[]): Step[] {
  const steps: Step[] = [];
  for (const { event } of recorded) {
    if (event.kind === 'step') steps.push(event);
    if (event.kind !== 'undo') continue;
    const index = steps.findLastIndex((step) => isSameEvent(step, event.step));
    if (index >= 0) steps.splice(index, 1);
  }
  return steps;
}

/** An attempt after its lender declines or the owner withdraws. Money that was paid stays paid. */
const ended = (attempt: Attempt): Attempt => ({
  ...attempt,
  query: undefined,
  sanction: hasPaid(attempt) ? attempt.sanction : undefined,
});

function attemptAfter(attempt: Attempt, step: Step): Attempt {
  const live = { ...attempt, hasDeclined: false };
  if (step.word === 'Declined') return { ...ended(attempt), hasDeclined: true };
  if (step.word === 'Queried') return { ...live, query: step };
  if (step.word === 'Sanctioned') return { ...live, query: undefined, sanction: step };
  if (step.word === 'Disbursed')
    return { ...live, query: undefined, disbursals: [...live.disbursals, step] };
  return { ...live, query: undefined };
}

function attemptsAfter(attempts: Attempt[], step: Step): Attempt[] {
  if (step.word === 'Withdrawn') return attempts.filter(hasPaid).map(ended);
  const { lender } = step;
  if (!lender) return attempts;
  const attempt = attemptWith(attempts, lender) ?? { lender, hasDeclined: false, disbursals: [] };
  return [...attempts.filter((other) => other !== attempt), attemptAfter(attempt, step)];
}

function movementsBetween(before: Attempt[], after: Attempt[], date: string): Movement[] {
  return [...new Set([...before, ...after].map(({ lender }) => lender))].flatMap((lender) => {
    const [was, is] = [before, after].map((attempts) =>
      attempts.find((each) => each.lender === lender),
    );
    const sanctioned = sumAmounts([sanctionedBy(is), -sanctionedBy(was)]);
    const disbursed = sumAmounts([disbursedBy(is), -disbursedBy(was)]);
    return sanctioned || disbursed ? { date, lender, sanctioned, disbursed } : [];
  });
}

/** The attempts that the loan comes from. Another lender's sanction is an offer that was not taken. */
export function lendingIn(attempts: Attempt[]): Attempt[] {
  const paying = attempts.filter(hasPaid);
  return paying.length > 0 ? paying : attempts.filter(({ sanction }) => sanction).slice(-1);
}

/** The same amount again corrects a sanction's terms or date. Another amount revises it. */
export function correctedBy({ word, lender, amount }: Step, attempts: Attempt[]): Step | undefined {
  const sanction = word === 'Sanctioned' ? attemptWith(attempts, lender)?.sanction : undefined;
  return sanction?.amount === amount ? sanction : undefined;
}

function stageOf(steps: Step[], attempts: Attempt[]): LoanStage {
  const lending = lendingIn(attempts);
  const last = steps.at(-1)?.word;
  if (last === 'Withdrawn') return 'withdrawn';
  if (lending.some(hasPaid)) {
    if (lending.some((attempt) => leftToPay(attempt) > 0)) return 'partlyDisbursed';
    return steps.some(({ word }) => word === 'Claimed') ? 'claimed' : 'disbursed';
  }
  if (lending.length > 0) return 'sanctioned';
  if (attempts.some(({ query }) => query)) return 'queried';
  if (last === 'Collecting' || attempts.length === 0) return last ? 'collecting' : 'received';
  return attempts.every(({ hasDeclined }) => hasDeclined) ? 'declined' : 'sent';
}

/** Where a file stands after its steps, taken in the order that they were recorded. */
export function progressOf(recorded: RecordedStep[]): Progress {
  const steps = withoutCancelled(recorded);
  const movementsOf = new Map<Step, Movement[]>();
  const attempts = steps.reduce((before: Attempt[], step) => {
    const after = attemptsAfter(before, step);
    const movements = movementsBetween(lendingIn(before), lendingIn(after), step.date);
    const earlier = correctedBy(step, before);
    if (earlier) {
      const moved = movementsOf.get(earlier) ?? [];
      movements.push(...moved.map((movement) => ({ ...movement, date: step.date })));
      movementsOf.delete(earlier);
    }
    movementsOf.set(step, movements);
    return after;
  }, []);

  const lending = lendingIn(attempts);
  const furthest =
    lending.at(-1) ??
    attempts.findLast(({ query }) => query) ??
    attempts.findLast(({ hasDeclined }) => !hasDeclined) ??
    attempts.at(-1);
  const moves = steps.filter(({ word }) => word !== 'Revised');
  return {
    stage: stageOf(moves, attempts),
    since: moves.at(-1)?.date,
    attempts,
    lender: furthest?.lender,
    sanctioned: sumAmounts(lending.map(sanctionedBy)) || undefined,
    disbursed: sumAmounts(attempts.map(disbursedBy)),
    steps,
    corrected: steps.filter((step) => !movementsOf.has(step)),
    movements: [...movementsOf.values()].flat(),
  };
}

export const stillToDisburse = ({ attempts }: Progress): number =>
  sumAmounts(lendingIn(attempts).map((attempt) => Math.max(leftToPay(attempt), 0)));

export const isRevised = ({ steps }: Progress): boolean =>
  steps.some(({ word }) => word === 'Revised');
