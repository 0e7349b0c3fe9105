import { DEFAULTS, type ReportInputs } from './inputs';

const LEAST_YEARS = 5;

export interface LoanTerms {
  amount: number;
  ratePct: number;
  /** Includes the moratorium. */
  months: number;
  moratorium: number;
}

export function loanTermsOf({ loan = {} }: ReportInputs): LoanTerms {
  return {
    amount: loan.termAmount ?? 0,
    ratePct: loan.termInterestRate ?? DEFAULTS.ratePct,
    months: loan.repaymentTerm ?? DEFAULTS.termMonths,
    moratorium: loan.moratoriumPeriod ?? 0,
  };
}

const monthlyRate = ({ ratePct }: LoanTerms) => ratePct / 1200;

export const instalmentCount = ({ months, moratorium }: LoanTerms): number => months - moratorium;

export const monthlyPrincipal = (terms: LoanTerms): number => terms.amount / instalmentCount(terms);

/** The first payment after the moratorium. Each later one is smaller. */
export const firstInstalment = (terms: LoanTerms): number =>
  monthlyPrincipal(terms) + terms.amount * monthlyRate(terms);

/** The level payment that would repay the loan over the same months. */
export function equatedInstalment(terms: LoanTerms): number {
  const rate = monthlyRate(terms);
  if (rate === 0) return monthlyPrincipal(terms);
  return (terms.amount * rate) / -Math.expm1(-instalmentCount(terms) * Math.log1p(rate));
}

/** Recalculated for each month, not accumulated, so that the final balance is exactly zero. */
function balanceAfter(terms: LoanTerms, month: number): number {
  const left = Math.max(terms.months - Math.max(month, terms.moratorium), 0);
  return terms.amount * (left / instalmentCount(terms));
}

/** One year of a loan repaid in equal parts of principal. Years count from 1. */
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
