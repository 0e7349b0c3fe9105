import type { AmountSought, LoanPurpose } from '../loanDescription';
import { sumAmounts } from '../money';
import { sum } from '../numbers';
import { accountsOf } from './accounts';
import { WORKING_DAYS } from './capacity';
import { cashCreditAsked, limitNowOf } from './cashCredit';
import { completePlan } from './completePlan';
import { financeProject } from './financing';
import { monthlyPayment } from './loan';
import { operationsOf } from './operations';
import type { Plan } from './plan';
import { statedPurchases } from './planFacts';
import { emiIn } from './runningLoans';

/** The whole calculation: see docs/project-report.md. It takes any plan, however little it says. */
export function calculateProject(stated: Plan, today = new Date()) {
  const operations = operationsOf(completePlan(stated, today));
  const { plan, hasSales } = operations;
  return { stated, plan, operations, hasSales, ...financeProject(operations, stated.finance) };
}

export type Project = ReturnType<typeof calculateProject>;

export const LOWER_SALES = 0.9;

/** The accounts if the volume of every projected year falls short. */
export const withLowerSales = ({ plan, finance }: Project) =>
  accountsOf(operationsOf(plan, LOWER_SALES), finance);

/** What must be sold on each working day of year 1 to make no loss. Undefined if no sales would do. */
export function dailyBreakEven({ stated, plan, accounts: { first } }: Project) {
  if (first.breakEvenSales.value === null) return undefined;
  const [main, another] = plan.products;
  const days = stated.products?.[0]?.daysPerMonth ?? WORKING_DAYS;
  const sales = first.breakEvenSales.value / 12 / days;
  const isOneProduct = main && !another && !main.isResold && !plan.past;
  return {
    days,
    sales,
    planned: first.sales.value / 12 / days,
    /** Of a new unit's only product. */
    quantity: isOneProduct ? sales / main.price : undefined,
  };
}

/** What a request made from this plan asks for. */
export function loanAskedIn({ plan, operations, finance }: Project): AmountSought & LoanPurpose {
  const cashCredit = cashCreditAsked(operations, finance);
  return {
    purpose: !plan.hasProject ? 'cashCredit' : plan.purpose === 'start' ? 'start' : 'grow',
    limitNow: limitNowOf(operations) || undefined,
    loanSought: sumAmounts([finance.termLoan, cashCredit]),
    cashCredit,
  };
}

/** The most that all loans take in a month: the new ones, the present limit and every EMI. */
export function allMonthlyPayments({ plan, operations, finance }: Project): number {
  const cashCredit = finance.cashCredit + limitNowOf(operations);
  const emis = sum(plan.runningLoans, (loan) => emiIn(loan, 12 * (plan.past?.estimateCount ?? 0)));
  return monthlyPayment({ ...finance, cashCredit }) + emis;
}

/** The project's purchases in a month of year 1. Once there are sales, they follow from the products. */
export const monthlyPurchases = ({ stated, accounts, operations }: Project): number =>
  operations.projectHasSales
    ? accounts.first.project.materials.value / 12
    : statedPurchases(stated);
