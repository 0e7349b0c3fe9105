import { LIMITS } from '../limits';
import { LoanType } from '../work';
import { isFromAnswers } from './declaredYear';
import { financialYearOn, yearName } from './financialYear';
import { booksIn, latestYearIn, outdatesBalances, type PastYear } from './past';
import type { Plan } from './plan';
import { purposeOf } from './planFacts';

interface Sanctioned {
  lender: string;
  /** `YYYY-MM-DD`. */
  date: string;
  limit: number;
  rate?: number;
  /** The term loan that came with the limit, if any of it is left. The wizard asks for what is unknown. */
  termLoan?: { emi?: number; monthsLeft?: number };
}

const YEARS_AFTER_ONE_MORE: Partial<Record<string, string>> = {
  0: '1',
  1: '2',
  2: '3',
  3: '4',
  4: '5',
  5: '6+',
};

/** Accounts from before a term loan have neither it nor what it bought, so the years up to it are asked for. */
function withYearsUpTo(date: string, pastYears: PastYear[]): PastYear[] {
  if (booksIn(pastYears).length === 0 || pastYears.some(isFromAnswers)) return pastYears;
  const latest = latestYearIn(pastYears);
  const length = financialYearOn(new Date(`${date}T12:00`)) - latest;
  const blanks = Array.from({ length }, (_, at) => ({
    year: yearName(latest + at + 1),
    basis: 'provisional' as const,
  }));
  return [...pastYears, ...blanks].slice(-LIMITS.pastYears);
}

/** Last year's plan as the start of this year's renewal. Its project is now a part of the business. */
export function renewalPlan(last: Plan, sanctioned: Sanctioned): Plan {
  const { lender, date, limit, rate, termLoan } = sanctioned;
  const {
    business = {},
    promoter,
    partners,
    holdings,
    guarantor,
    narrative,
    scheme,
    pastYears: lastYears = [],
    amountsInLakhs,
  } = last;
  const pastYears = termLoan ? withYearsUpTo(date, lastYears) : lastYears;
  const { yearsInBusiness: years = '' } = business;
  const stillRunning = (last.runningLoans ?? [])
    .map((loan) => (loan.balance ? loan : { ...loan, monthsLeft: (loan.monthsLeft ?? 0) - 12 }))
    .filter(({ balance, monthsLeft = 0 }) => balance || monthsLeft > 0)
    .map((loan) =>
      outdatesBalances(lastYears, pastYears) ? { ...loan, balance: undefined } : loan,
    );
  // The other types are for new units, and an expansion's says nothing of the limit that it raised.
  const isMudra = scheme?.loanType === LoanType.mudra && purposeOf(last) !== 'grow';
  return {
    promoter: { ...promoter, age: promoter?.age && promoter.age + 1 },
    partners,
    holdings,
    guarantor,
    pastYears,
    amountsInLakhs,
    purpose: 'cashCredit',
    business: {
      ...business,
      yearsInBusiness: YEARS_AFTER_ONE_MORE[years] ?? years,
      startMonth: undefined,
    },
    scheme: { ...scheme, loanType: isMudra ? LoanType.mudra : undefined },
    narrative: { ...narrative, schedule: undefined, useOfFunds: undefined },
    runningLoans: [...stillRunning, ...(termLoan ? [{ lender, rate, ...termLoan }] : [])],
    outlook: { limitNow: limit, lender },
    finance: { cashCredit: 0, rate },
  };
}
