import { LIMITS } from '../limits';
import { sum } from '../numbers';
import { activityOf, type Activity } from './activity';
import { firstYearOf } from './financialYear';
import { USUAL_MARGINS } from './lines';
import { pastOf } from './past';
import type { PartOf, Plan } from './plan';
import { describesProject, entryFor, isGoods, purposeOf, statedPurchases } from './planFacts';
import { monthsToRepay } from './runningLoans';

const USUAL_GROWTH = 5;

/** Volumes and days are from 42 of KVIC's profiles. The rises are equal: see docs/project-report.md. */
// prettier-ignore
export const usualAssumptions = (activity: Activity) => ({
  priceRise: 5, materialRise: 5, payRise: 5, expenseRise: 5, benefits: 0, ...USUAL_MARGINS,
  ...(activity === 'service'
    ? { utilisation: [60, 70, 80, 90], materialDays: 30, finishedDays: 0, debtorDays: 15, creditorDays: 10 }
    : { utilisation: [50, 55, 60, 65, 70], materialDays: 18, finishedDays: 18, debtorDays: 18, creditorDays: 10 }),
});

/** A shop grows at this rate. Undefined if its owner has given each year's volume instead. */
export const growthOf = ({ growth, utilisation }: PartOf<'assumptions'> = {}) =>
  growth ?? (utilisation ? undefined : USUAL_GROWTH);

/** Every product with its volume. Goods count as a product that sells for ₹1. */
function productsOf(plan: Plan, activity: Activity) {
  const { products = [], assumptions = {} } = plan;
  const { utilisation, finishedDays } = { ...usualAssumptions(activity), ...assumptions };
  const rows = products.map((row) => {
    const isResold = isGoods(row);
    const isShop = isResold || activity === 'trading';
    const growth = isShop ? growthOf(assumptions) : undefined;
    return {
      name: row.name ?? '',
      unit: row.unit ?? '',
      isResold,
      isShop,
      growth,
      capacityPerYear: row.salesPerYear ?? row.capacityPerYear ?? 0,
      usedAtStart:
        row.usedAtStart ?? (isResold && growth !== undefined ? 100 : entryFor(utilisation, 1)),
      price: isResold ? 1 : (row.price ?? 0),
      materialCost: isResold ? 1 - (row.marginPct ?? 0) / 100 : row.materialCost,
      // Sales that the owner has stated are what is sold, so none of them stays in stock.
      finishedDays:
        assumptions.finishedDays ?? (isShop || row.usedAtStart !== undefined ? 0 : finishedDays),
    };
  });

  // A month's purchases give the cost of the products that have none of their own.
  const purchases = 12 * statedPurchases(plan);
  const uncosted = sum(rows, (row) =>
    row.materialCost === undefined ? (row.capacityPerYear * row.usedAtStart * row.price) / 100 : 0,
  );
  return rows.map((row) => ({
    ...row,
    materialCost: row.materialCost ?? (uncosted && (purchases * row.price) / uncosted),
  }));
}

/** With no balance sheet to stand on, a loan with a balance counts by its EMIs. */
function loansOf({ runningLoans = [] }: Plan, hasPast: boolean) {
  return runningLoans.map(({ balance, ...row }) => {
    const loan = { lender: '', emi: 0, monthsLeft: 0, ...row };
    if (!balance) return { ...loan, balance: undefined };
    if (hasPast) return { ...loan, balance, paidFromOtherIncome: false };
    const monthsLeft = Math.min(monthsToRepay({ ...row, balance }), LIMITS.repaymentMonths);
    return { ...loan, balance: undefined, monthsLeft: row.monthsLeft ?? monthsLeft };
  });
}

/** Fills in whatever a plan leaves out, except its finance, which depends on the accounts. */
export function completePlan(plan: Plan, today: Date) {
  const { business = {}, promoter = {}, scheme = {}, narrative = {} } = plan;
  const { assets = [], staff = [], expenses = [], pastYears = [], outlook = {} } = plan;
  const activity = activityOf(business);
  const production = activity !== 'trading';
  const firstYear = firstYearOf(business.startMonth, today);
  const past = pastOf(pastYears, outlook, firstYear);
  return {
    purpose: purposeOf(plan),
    /** The financial year that year 1 is. It always follows the last accounts. */
    firstYear: past ? past.last.start + past.estimateCount + 1 : firstYear,
    past,
    /** False when a running business asks only for a cash credit. */
    hasProject: !past || describesProject(plan),
    business: { ...business, activity },
    promoter,
    partners: plan.partners ?? [],
    holdings: plan.holdings ?? [],
    guarantor: plan.guarantor ?? {},
    scheme,
    narrative,
    assets: assets.map((row) => ({
      name: '',
      kind: 'machinery' as const,
      quantity: 1,
      rate: 0,
      ...row,
    })),
    products: productsOf(plan, activity),
    staff: staff.map((row) => ({ role: '', count: 1, monthlyPay: 0, production, ...row })),
    expenses: expenses
      .filter(({ head }) => head !== 'purchases')
      .map((row) => ({
        name: '',
        kind: 'other' as const,
        basis: 'monthly' as const,
        amount: 0,
        ...row,
      })),
    pastYears: pastYears.map((row) => ({ year: '', sales: 0, profit: 0, ...row })),
    runningLoans: loansOf(plan, past !== undefined),
    assumptions: { ...usualAssumptions(activity), ...plan.assumptions },
    amountsInLakhs: plan.amountsInLakhs ?? false,
    cmaForms: plan.cmaForms ?? past !== undefined,
  };
}

export type FullPlan = ReturnType<typeof completePlan>;
