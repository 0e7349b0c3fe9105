// What follows from a sanction's terms. These are estimates: the app never knows what has been paid.
import { addMonths, daysBetween } from '../dates';
import {
  amountSoughtIn,
  limitAddedTo,
  purposeIn,
  type AmountSought,
  type LoanPurpose,
} from '../loanDescription';
import { sumAmounts } from '../money';
import { monthlySchedule } from '../projectReport/loan';
import { TERMS } from '../schemes/terms';
import { isCashCredit } from './checklist';
import type { Step } from './events';
import { lendingIn, stillToDisburse, type Progress } from './progress';
import { isDropped, isSanctioned, type LoanStatus } from './status';
import { madeAt, type Submission } from './submissions';

export const RENEWAL_NOTICE_DAYS = 60;

/** So long after its date, a limit has been renewed or closed without this app. */
const LAPSED_DAYS = 180;

/** The sanctions that the loan comes from. */
export const sanctionsIn = ({ attempts, stage }: Progress): Step[] =>
  stage === 'withdrawn' ? [] : lendingIn(attempts).flatMap(({ sanction }) => sanction ?? []);

export const termLoanIn = ({ amount = 0, cashCredit = 0 }: Step): number =>
  sumAmounts([amount, -cashCredit]);

/** Empty unless there is a term loan with a rate and a term. Its months are dated if the first is. */
export function scheduleOf(sanction: Step) {
  const { rate, months, moratorium = 0, isEqualPrincipal, firstDue } = sanction.terms ?? {};
  const termLoan = termLoanIn(sanction);
  if (termLoan <= 0 || rate === undefined || !months || moratorium >= months) return [];
  const repayment = isEqualPrincipal ? 'principal' : 'emi';
  return monthlySchedule({ termLoan, rate, months, moratorium, repayment }).map((month) => ({
    ...month,
    due: firstDue && addMonths(firstDue, month.month - 1),
  }));
}

export type Instalment = ReturnType<typeof scheduleOf>[number];

/** The first that falls due today or later. Nothing is due until money has been paid out. */
export function nextInstalment(progress: Progress, today: string) {
  if (progress.disbursed === 0) return undefined;
  const coming = sanctionsIn(progress).flatMap((sanction) => {
    const next = scheduleOf(sanction).find(({ due = '' }) => due >= today);
    return next?.due ? { ...next, due: next.due, lender: sanction.lender ?? '' } : [];
  });
  return coming.sort((a, b) => a.due.localeCompare(b.due))[0];
}

/** A cash credit runs for a year from its latest sanction. */
export function renewalOf(progress: Progress) {
  const sanction = sanctionsIn(progress).findLast(({ cashCredit }) => cashCredit);
  return sanction && { sanction, due: addMonths(sanction.date, 12) };
}

/** The whole cash credit limit once a request has been sanctioned. */
export const limitAfter = ({ cashCredit = 0 }: AmountSought, purpose: LoanPurpose): number =>
  sumAmounts([cashCredit, limitAddedTo(purpose)]);

/** What is still paid on a sanction's term loan, if any of it is left. With no terms its figures are unknown. */
export function termLoanLeft(sanction: Step, today: string) {
  const schedule = scheduleOf(sanction);
  if (schedule.length === 0) return termLoanIn(sanction) > 0 ? {} : undefined;
  const left = schedule.filter(({ due, month }) => (due ? due >= today : month > 12));
  const emi = Math.round(Math.max(...left.map(({ payment }) => payment)));
  return left.length > 0 ? { emi, monthsLeft: left.length } : undefined;
}

/** Another of the business's files. */
export interface OtherFile {
  request: Submission;
  status: LoanStatus;
}

/** Those of `others` that ask to renew a limit. A request made in its first half year is for something else. */
function renewalsOf(sanction: Step, others: OtherFile[]): OtherFile[] {
  const since = Date.parse(addMonths(sanction.date, 6));
  return others.filter(({ request, status }) => {
    const { details, description } = request;
    const asked = { ...details, ...amountSoughtIn(description), ...purposeIn(description) };
    return madeAt(request) > since && !isDropped(status) && isCashCredit(asked);
  });
}

/** The renewal, from 60 days before its date until it lapses or is asked for in one of `others`. */
export function renewalDue(progress: Progress, today: string, others: OtherFile[]) {
  const renewal = renewalOf(progress);
  if (!renewal) return undefined;
  const daysLeft = daysBetween(today, renewal.due);
  if (daysLeft > RENEWAL_NOTICE_DAYS || daysLeft < -LAPSED_DAYS) return undefined;
  return renewalsOf(renewal.sanction, others).length > 0 ? undefined : renewal;
}

/** Whether the sanction of one of `others` has taken the place of this file's limit. */
export function isRenewed(progress: Progress, others: OtherFile[]): boolean {
  const renewal = renewalOf(progress);
  const later = renewal ? renewalsOf(renewal.sanction, others) : [];
  return later.some(({ status }) => isSanctioned(status));
}

/** Whether all that has yet to be paid out is cash credit, which she draws only when she needs it. */
export const isOnlyCreditLeft = (progress: Progress): boolean =>
  stillToDisburse(progress) <=
  sumAmounts(sanctionsIn(progress).map(({ cashCredit = 0 }) => cashCredit));

/** When PMEGP's subsidy was claimed, and the earliest day on which the bank sets it against the loan. */
export function subsidyDates({ steps }: Progress) {
  const claim = steps.findLast(({ word }) => word === 'Claimed');
  return claim && { claim, heldUntil: addMonths(claim.date, 12 * TERMS.pmegp.heldYears) };
}
