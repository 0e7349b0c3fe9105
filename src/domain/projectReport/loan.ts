import type { Finance } from './plan';

const LEAST_YEARS = 5;

export interface LoanTerms {
  amount: number;
  ratePct: number;
  /** Includes the moratorium. */
  months: number;
  moratorium: number;
  repayment: Finance['repayment'];
}

export const loanTermsOf = ({
  termLoan,
  rate,
  months,
  moratorium,
  repayment,
}: Finance): LoanTerms => ({
  amount: termLoan,
  ratePct: rate,
  months,
  moratorium,
  repayment,
});

const monthlyRate = ({ ratePct }: LoanTerms) => ratePct / 1200;

export const instalmentCount = ({ months, moratorium }: LoanTerms): number => months - moratorium;

export const monthlyPrincipal = (terms: LoanTerms): number => terms.amount / instalmentCount(terms);

/** The loan that `count` monthly payments of ₹1 would repay. */
function presentValue(terms: LoanTerms, count: number): number {
  const rate = monthlyRate(terms);
  return rate === 0 ? count : -Math.expm1(-count * Math.log1p(rate)) / rate;
}

/** The level payment (EMI) that repays the loan in the months after the moratorium. */
export const equatedInstalment = (terms: LoanTerms): number =>
  terms.amount / presentValue(terms, instalmentCount(terms));

/** The first payment after the moratorium. No later one is larger. */
export const firstInstalment = (terms: LoanTerms): number =>
  terms.repayment === 'emi'
    ? equatedInstalment(terms)
    : monthlyPrincipal(terms) + terms.amount * monthlyRate(terms);

/** Recalculated for each month, not accumulated, so that the final balance is exactly zero. */
function balanceAfter(terms: LoanTerms, month: number): number {
  const count = instalmentCount(terms);
  const left = Math.min(terms.months - month, count);
  if (left <= 0) return 0;
  const share =
    terms.repayment === 'emi'
      ? presentValue(terms, left) / presentValue(terms, count)
      : left / count;
  return terms.amount * share;
}

/** One year of the loan. Years count from 1. */
export function loanYear(terms: LoanTerms, year: number) {
  const start = (year - 1) * 12;
  let interest = 0;
  for (let month = start; month < start + 12; month++) {
    interest += balanceAfter(terms, month) * monthlyRate(terms);
  }
  const opening = balanceAfter(terms, start);
  const closing = balanceAfter(terms, start + 12);
  return { opening, interest, principal: opening - closing, closing };
}

export const yearsToProject = ({ amount, months }: LoanTerms): number =>
  Math.max(LEAST_YEARS, amount > 0 ? Math.ceil(months / 12) : 0);
