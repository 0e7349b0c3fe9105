// Reads the report service's payload as a plan. It has one product and a few totals, so the rest is assumed.
import { translate } from '../i18n';
import { sumAmounts } from '../money';
import { FIXED_ASSETS, MONTHLY_EXPENSES, SALARIES } from './heads';
import { DEFAULTS, type ReportInputs } from './inputs';
import { usualAssumptions, type Activity, type Expense, type Finance, type Plan } from './plan';
import { calculateProject } from './project';

/** Enough years for volume to climb from nothing to full capacity. */
const GROWING_YEARS = 1 + Math.ceil(1 / DEFAULTS.yearlyGrowthShare);

/** Any other industry is a service. */
const ACTIVITIES = new Map<string | undefined, Activity>(
  Object.entries({
    Manufacturing: 'manufacturing',
    Food: 'manufacturing',
    Agriculture: 'manufacturing',
    Construction: 'manufacturing',
    Trading: 'trading',
    Distribution: 'trading',
    'E Commerce': 'trading',
  } as const),
);

/** Units a year. Capacity is 0 when it is not known. */
function volumeOf({ productSales: sales = {} }: ReportInputs) {
  const days = sales.capacityDaysPerMonth ?? DEFAULTS.daysPerMonth;
  const capacity =
    (sales.salesAtFullCapacity ?? 0) * 12 * (sales.salesAtCapacityUnit === 'Day' ? days : 1);
  const firstYear =
    sales.salesExpectedPerMonth === undefined
      ? capacity * DEFAULTS.firstYearShare
      : sales.salesExpectedPerMonth * 12;
  return { capacity, firstYear };
}

/** The payload names no cash credit, so it is whatever is left to find, up to the working capital. */
function financeOf({ projectCapex = {}, loan = {} }: ReportInputs): Finance {
  const { workingCapital = 0 } = projectCapex;
  const cost = sumAmounts([
    ...FIXED_ASSETS.map(({ key }) => projectCapex[key] ?? 0),
    workingCapital,
  ]);
  const termLoan = loan.termAmount ?? 0;
  const ownFunds = loan.ownFundsAmount ?? (termLoan > 0 ? cost * DEFAULTS.ownFundsShare : cost);
  const gap = sumAmounts([cost, -termLoan, -ownFunds]);
  return {
    workingCapital,
    ownFunds,
    termLoan,
    cashCredit: Math.min(Math.max(gap, 0), workingCapital),
    rate: loan.termInterestRate ?? DEFAULTS.ratePct,
    months: loan.repaymentTerm ?? DEFAULTS.termMonths,
    moratorium: loan.moratoriumPeriod ?? 0,
    repayment: 'principal',
  };
}

/** The payload states each expense at year 1's volume, which is `firstShare` of capacity. */
const expensesOf = ({ projectOpex = {} }: ReportInputs, firstShare: number): Expense[] =>
  MONTHLY_EXPENSES.flatMap(({ key, label, kind, followsVolume }) => {
    const amount = projectOpex[key];
    if (!amount) return [];
    return followsVolume
      ? { name: translate(label), kind, basis: 'monthlyAtCapacity', amount: amount / firstShare }
      : { name: translate(label), kind, basis: 'monthly', amount };
  });

export function planFrom(inputs: ReportInputs): Plan {
  const { business = {}, projectCapex = {}, projectOpex = {}, productSales = {} } = inputs;
  const { name = '', unit = '', salesPrice: price = 0, purchasePrice } = productSales;
  const { purchases = 0, salaries } = projectOpex;
  const { firstYear, capacity } = volumeOf(inputs);
  const capacityPerYear = Math.max(capacity, firstYear);
  const firstShare = firstYear > 0 ? firstYear / capacityPerYear : 1;
  const activity = ACTIVITIES.get(business.industry) ?? 'service';

  return {
    business: {
      name: business.name,
      nature: business.nature,
      activity,
      entityType: business.entityType,
    },
    assets: FIXED_ASSETS.flatMap(({ key, label, kind }) => {
      const rate = projectCapex[key];
      return rate ? { name: translate(label), kind, quantity: 1, rate } : [];
    }),
    products:
      firstYear > 0
        ? [
            {
              name,
              unit,
              capacityPerYear,
              price,
              materialCost: purchasePrice ?? (purchases * 12) / firstYear,
            },
          ]
        : [],
    staff: salaries
      ? [{ role: translate(SALARIES.label), count: 1, monthlyPay: salaries, production: true }]
      : [],
    expenses: expensesOf(inputs, firstShare),
    assumptions: {
      ...usualAssumptions(activity),
      utilisation: Array.from(
        { length: GROWING_YEARS },
        (_, index) => 100 * Math.min(firstShare + index * DEFAULTS.yearlyGrowthShare, 1),
      ),
      // The payload's volume is what is sold, so none of it may stay in stock.
      finishedDays: 0,
    },
    finance: financeOf(inputs),
  };
}

export type Estimate = ReturnType<typeof estimateFrom>;

/** The calculation, beside the payload that it came from. `loan` must leave time to repay. */
export const estimateFrom = (inputs: ReportInputs) => ({
  inputs,
  volume: volumeOf(inputs),
  ...calculateProject(planFrom(inputs)),
});
