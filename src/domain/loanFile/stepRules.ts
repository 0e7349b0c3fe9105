// A step is checked before it is recorded. Two reviewers at once can both pass, so a file is checked again whenever it is read.
import { t } from '@lingui/core/macro';
import { daysBetween, formatCalendarDate } from '../dates';
import { formatRupees } from '../money';
import { sum } from '../numbers';
import type { Outcome } from '../work';
import { isSameEvent, type Step, type StepWord } from './events';
import { isSameLender } from './lenders';
import {
  attemptWith,
  correctedBy,
  disbursedBy,
  leftToPay,
  progressOf,
  type Progress,
} from './progress';
import { isSanctioned } from './status';
import type { RecordedStep } from './steps';

export interface Refusal {
  field: 'date' | 'amount' | 'lender' | 'word';
  message: string;
}

const overpaid = ({ attempts }: Progress) =>
  sum(attempts, (attempt) => Math.max(-leftToPay(attempt), 0));

/** Why an event cannot be recorded after `steps`, if it cannot. `received` is the request's day. */
export function refusalOf(
  event: RecordedStep['event'],
  steps: RecordedStep[],
  received: string,
): Refusal | undefined {
  const progress = progressOf(steps);
  if (event.kind !== 'step') {
    const isWorse = overpaid(progressOf([...steps, { event, text: '' }])) > overpaid(progress);
    const message = t`Money has been paid against this sanction. Record the right sanction first, or undo the disbursals.`;
    return isWorse ? { field: 'word', message } : undefined;
  }

  const { word, date, lender = '', amount = 0 } = event;
  const attempt = attemptWith(progress.attempts, lender);
  const paid = formatRupees(disbursedBy(attempt));
  const corrected = correctedBy(event, progress.attempts);
  const earlier = progress.steps.filter(
    (step) =>
      step.word === 'Sanctioned' &&
      isSameLender(step.lender, lender) &&
      step !== corrected &&
      !progress.corrected.includes(step),
  );
  const sanctionedOn = earlier.at(word === 'Disbursed' ? 0 : -1)?.date ?? '';
  const overtaken =
    corrected &&
    attempt?.disbursals.find((each) => corrected.date <= each.date && each.date < date);

  // prettier-ignore
  const rules: [isBroken: boolean, Refusal['field'], message: string][] = [
    [date < received, 'date', t`This is before the request, on ${{ date: formatCalendarDate(received) }}`],
    [word === 'Disbursed' && !attempt?.sanction, 'lender', t`${lender} has not sanctioned this loan. Record its sanction first`],
    [word === 'Disbursed' && amount > leftToPay(attempt), 'amount', t`Only ${{ left: formatRupees(Math.max(leftToPay(attempt), 0)) }} of the sanction is left. If the sanction has changed, record that first`],
    [word === 'Sanctioned' && amount < disbursedBy(attempt), 'amount', t`${lender} has already paid ${paid}, so its sanction cannot be less`],
    [word === 'Declined' && disbursedBy(attempt) > 0, 'lender', t`${lender} has already paid ${paid}. If it will pay no more, record that as its sanction`],
    [word === 'Withdrawn' && progress.disbursed > 0, 'word', t`Money has been paid, so this cannot be withdrawn. If no more is wanted, record what was paid as the sanction`],
    [word === 'Claimed' && !isSanctioned(progress.stage), 'word', t`A subsidy is claimed after the sanction. Record that first`],
    [(word === 'Disbursed' || word === 'Sanctioned') && date < sanctionedOn, 'date', t`This is before the sanction, on ${{ date: formatCalendarDate(sanctionedOn) }}`],
    [Boolean(overtaken), 'date', t`This is after a disbursal, on ${{ date: formatCalendarDate(overtaken?.date) }}`],
  ];
  const broken = rules.find(([isBroken]) => isBroken);
  return broken && { field: broken[1], message: broken[2] };
}

/** Something in a file that a reviewer must settle. Only `twice` and `crossed` may be right as they stand. */
export interface Doubt {
  kind: 'twice' | 'crossed' | 'overpaid' | 'rejected';
  steps: Step[];
}

/** A payment may be dated by the day that it was sent, or the day that it arrived. */
const SAME_PAYMENT_DAYS = 3;

const looksLikeOnePayment = (a: Step, b: Step) =>
  [a, b].every(({ word }) => word === 'Disbursed') &&
  isSameLender(a.lender, b.lender) &&
  a.amount === b.amount &&
  Math.abs(daysBetween(a.date, b.date)) <= SAME_PAYMENT_DAYS;

const RULES_OUT: Partial<Record<StepWord, StepWord[]>> = {
  Sanctioned: ['Sanctioned'],
  Declined: ['Sanctioned', 'Disbursed'],
  Withdrawn: ['Sent', 'Sanctioned', 'Disbursed'],
};

const rulesOut = (a: Step, b: Step) =>
  RULES_OUT[a.word]?.includes(b.word) && (!a.lender || isSameLender(a.lender, b.lender));

export function doubtsIn(recorded: RecordedStep[], outcome: Outcome): Doubt[] {
  const { steps, attempts, stage } = progressOf(recorded);
  const indexOf = (step: Step) => recorded.findIndex(({ event }) => event === step);
  const numberOf = (step: Step) => recorded[indexOf(step)]?.number;
  const isConfirmed = (step: Step) =>
    recorded
      .slice(indexOf(step))
      .some(({ event }) => event.kind === 'confirmation' && isSameEvent(event.step, step));

  const pairs = steps.flatMap((later, index) =>
    steps.slice(0, index).flatMap((earlier): Doubt[] => {
      const wereAtOnce = numberOf(later) !== undefined && numberOf(later) === numberOf(earlier);
      const isCrossed = wereAtOnce && (rulesOut(earlier, later) || rulesOut(later, earlier));
      if (!(isCrossed || looksLikeOnePayment(earlier, later)) || isConfirmed(later)) return [];
      return [{ kind: isCrossed ? 'crossed' : 'twice', steps: [earlier, later] }];
    }),
  );
  const overpayments = attempts
    .filter((attempt) => leftToPay(attempt) < 0)
    .map(({ disbursals }): Doubt => ({ kind: 'overpaid', steps: disbursals }));
  const isRefused = (outcome === 'rejected' || outcome === 'closed') && isSanctioned(stage);
  const refusals: Doubt[] = isRefused
    ? [{ kind: 'rejected', steps: attempts.flatMap(({ sanction }) => sanction ?? []) }]
    : [];
  return [...pairs, ...overpayments, ...refusals];
}
