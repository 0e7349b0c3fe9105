import { sum } from '../numbers';
import type { FullPlan } from './completePlan';
import { money, number, percent, price, product, total, type Figure } from './figure';
import { entryFor } from './planFacts';

type Product = FullPlan['products'][number];

const risenBy = (rise: number, year: number) => (1 + rise / 100) ** (year - 1);

/** The part of `capacityPerYear` that is made or bought in a year. */
function volumeOf({ usedAtStart, growth }: Product, utilisation: number[], year: number): number {
  if (year < 1) return 0;
  if (growth === undefined) {
    const used = usedAtStart + entryFor(utilisation, year) - entryFor(utilisation, 1);
    return Math.min(Math.max(used, 0), 100) / 100;
  }
  // A shop that starts at 100 has named no capacity, so nothing stops its growth.
  return Math.min(usedAtStart * risenBy(growth, year), usedAtStart < 100 ? 100 : Infinity) / 100;
}

/** An average over products, each weighted by its sales at capacity. */
export function averageOver(products: Product[], figureOf: (product: Product) => number): number {
  const weightOf = (row: Product) => row.capacityPerYear * row.price;
  return sum(products, (row) => weightOf(row) * figureOf(row)) / sum(products, weightOf) || 0;
}

/** How busy the whole unit is. Goods that are only resold count when there is nothing else. */
function utilisationOf({ products, assumptions: { utilisation } }: FullPlan, year: number) {
  const made = products.filter((row) => !row.isResold && row.capacityPerYear * row.price > 0);
  const busy = (rows: Product[]) => averageOver(rows, (row) => volumeOf(row, utilisation, year));
  return busy(made.length > 0 ? made : products);
}

/** One year's sales and the costs of making them. `share` is how much of the planned volume is made. */
export function tradingYear(plan: FullPlan, year: number, share: number) {
  const { utilisation, benefits, ...rises } = plan.assumptions;

  const products = plan.products.map((row) => {
    const used = volumeOf(row, utilisation, year) * share;
    const stocked =
      ((used - volumeOf(row, utilisation, year - 1) * share) * row.finishedDays) / 365;
    const unitsSold = number(row.capacityPerYear * (used - stocked));
    const cost = row.materialCost * risenBy(rises.materialRise, year);
    return {
      used: percent(used),
      unitsSold,
      sales: product([unitsSold, price(row.price * risenBy(rises.priceRise, year))]),
      materials: money(row.capacityPerYear * used * cost),
    };
  });
  const sales = total(products.map((row) => row.sales));
  const materials = total(products.map((row) => row.materials));

  const [used, usedAtStart] = [utilisationOf(plan, year) * share, utilisationOf(plan, 1)];
  const rise = risenBy(rises.expenseRise, year);
  const expenses = plan.expenses.map(({ kind, basis, amount: stated }) => {
    const amount = entryFor([stated].flat(), year);
    const yearly = {
      monthly: 12 * rise,
      monthlyWithOutput: 12 * rise * (usedAtStart > 0 ? used / usedAtStart : 1),
      monthlyAtCapacity: 12 * rise * used,
      byYear: 1,
    };
    return {
      amount:
        basis === 'percentOfSales'
          ? product([sales, percent(amount / 100)])
          : money(amount * yearly[basis]),
      isProduction: ['power', 'repairs', 'consumables'].includes(kind),
      isFixed: basis === 'monthly' || basis === 'byYear',
    };
  });
  const expensesWhere = (test: (row: (typeof expenses)[number]) => boolean): Figure =>
    total(expenses.filter(test).map(({ amount }) => amount));

  const payOf = (production: boolean) =>
    money(
      sum(plan.staff, (row) => (row.production === production ? row.count * row.monthlyPay : 0)) *
        12 *
        (1 + benefits / 100) *
        risenBy(rises.payRise, year),
    );
  const [wages, salaries] = [payOf(true), payOf(false)];

  return {
    utilisation: percent(used),
    products,
    sales,
    materials,
    wages,
    salaries,
    expenses: expenses.map(({ amount }) => amount),
    allExpenses: expensesWhere(() => true),
    productionExpenses: expensesWhere((row) => row.isProduction),
    otherExpenses: expensesWhere((row) => !row.isProduction),
    variableExpenses: expensesWhere((row) => !row.isFixed),
    fixedExpenses: total([wages, salaries, expensesWhere((row) => row.isFixed)]),
  };
}
