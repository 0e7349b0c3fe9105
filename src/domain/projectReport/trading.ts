import { sum } from '../numbers';
import { RUNNING_COSTS } from './heads';
import { DEFAULTS, type ReportInputs } from './inputs';

type SalesPlan = ReturnType<typeof planSales>;

/** Units a year. Capacity is 0 when it is not known. */
export function planSales({ productSales: sales = {} }: ReportInputs) {
  const days = sales.capacityDaysPerMonth ?? DEFAULTS.daysPerMonth;
  const capacity =
    (sales.salesAtFullCapacity ?? 0) * 12 * (sales.salesAtCapacityUnit === 'Day' ? days : 1);
  const firstYear =
    sales.salesExpectedPerMonth === undefined
      ? capacity * DEFAULTS.firstYearShare
      : sales.salesExpectedPerMonth * 12;
  return { capacity, firstYear, price: sales.salesPrice ?? 0 };
}

function plannedVolume({ capacity, firstYear }: SalesPlan, year: number): number {
  const grown = firstYear + (year - 1) * capacity * DEFAULTS.yearlyGrowthShare;
  return Math.max(firstYear, Math.min(grown, capacity));
}

/** One year's sales and the costs of making them. `share` is how much of the plan is sold. */
export function tradingYear(inputs: ReportInputs, year: number, share: number) {
  const { projectOpex: monthly = {}, productSales: { purchasePrice } = {} } = inputs;
  const plan = planSales(inputs);
  const volume = plannedVolume(plan, year) * share;
  const growth = volume / plan.firstYear;

  const materials =
    purchasePrice === undefined ? (monthly.purchases ?? 0) * 12 * growth : volume * purchasePrice;
  const expenses = RUNNING_COSTS.flatMap(({ key, label, variable }) => {
    const yearly = (monthly[key] ?? 0) * 12;
    const fixed = yearly * (1 - variable);
    return yearly ? { label, fixed, amount: fixed + yearly * variable * growth } : [];
  });
  const fixedExpenses = sum(expenses, ({ fixed }) => fixed);
  const operatingCosts = materials + sum(expenses, ({ amount }) => amount);
  const sales = volume * plan.price;

  return {
    volume,
    growth,
    sales,
    materials,
    expenses,
    fixedExpenses,
    variableCosts: operatingCosts - fixedExpenses,
    operatingCosts,
    operatingProfit: sales - operatingCosts,
  };
}
