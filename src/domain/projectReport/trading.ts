import { sum } from '../numbers';
import {
  entryFor,
  type Expense,
  type ExpenseKind,
  type Plan,
  type Product,
  type ShopGoods,
} from './plan';

const PRODUCTION_EXPENSES: ExpenseKind[] = ['power', 'repairs', 'consumables'];

const risenBy = (percent: number, year: number) => (1 + percent / 100) ** (year - 1);

const daysOf = (yearly: number, days: number) => (yearly * days) / 365;

/** A shop's goods count as a product that sells for ₹1. */
export const asProduct = (row: Product | ShopGoods): Product =>
  'marginPct' in row
    ? {
        name: row.name,
        unit: '₹',
        capacityPerYear: row.salesPerYear,
        price: 1,
        materialCost: 1 - row.marginPct / 100,
      }
    : row;

/** A year's sales at full capacity, at the prices of year 1. */
export const salesAtCapacity = ({ products }: Plan): number =>
  sum(products.map(asProduct), ({ capacityPerYear, price }) => capacityPerYear * price);

/** `used` is the share of capacity, and `rise` the growth in expenses since year 1. */
function amountOf(
  expense: Expense,
  at: { year: number; used: number; sales: number; rise: number },
) {
  const amount = entryFor([expense.amount].flat(), at.year);
  switch (expense.basis) {
    case 'monthly':
      return 12 * amount * at.rise;
    case 'monthlyAtCapacity':
      return 12 * amount * at.rise * at.used;
    case 'percentOfSales':
      return (amount * at.sales) / 100;
    case 'byYear':
      return amount;
  }
}

/** One year's sales and the costs of making them. `share` is how much of the planned volume is made. */
export function tradingYear(plan: Plan, year: number, share: number) {
  const { utilisation, finishedDays, benefits, ...rises } = plan.assumptions;
  const usedIn = (at: number) => (at < 1 ? 0 : (entryFor(utilisation, at) / 100) * share);
  const used = usedIn(year);
  const sold = used + daysOf(usedIn(year - 1) - used, finishedDays);

  const products = plan.products.map(asProduct).map((product) => ({
    name: product.name,
    unitsSold: product.capacityPerYear * sold,
    sales: product.capacityPerYear * sold * product.price * risenBy(rises.priceRise, year),
    materials:
      product.capacityPerYear * used * product.materialCost * risenBy(rises.materialRise, year),
  }));
  const sales = sum(products, (product) => product.sales);
  const materials = sum(products, (product) => product.materials);

  const pay = plan.staff.map(({ role, count, monthlyPay, production }) => ({
    name: role,
    amount: count * monthlyPay * 12 * (1 + benefits / 100) * risenBy(rises.payRise, year),
    isProduction: production,
    isVariable: false,
  }));
  const expenses = plan.expenses.map((expense) => ({
    name: expense.name,
    amount: amountOf(expense, { year, used, sales, rise: risenBy(rises.expenseRise, year) }),
    isProduction: PRODUCTION_EXPENSES.includes(expense.kind),
    isVariable: expense.basis === 'monthlyAtCapacity' || expense.basis === 'percentOfSales',
  }));
  const runningCosts = [...pay, ...expenses];

  return {
    utilisation: used,
    products,
    sales,
    materials,
    pay,
    expenses,
    /** Pay and expenses. */
    runningCosts,
    operatingCosts: materials + sum(runningCosts, ({ amount }) => amount),
    productionCosts: materials + sum(runningCosts, (cost) => (cost.isProduction ? cost.amount : 0)),
    fixedExpenses: sum(runningCosts, (cost) => (cost.isVariable ? 0 : cost.amount)),
  };
}

/** What trading ties up at the year's end. Finished stock is valued with its share of `depreciation`. */
export function workingCapitalOf(
  { assumptions }: Plan,
  trading: ReturnType<typeof tradingYear>,
  depreciation: number,
) {
  const materialStock = daysOf(trading.materials, assumptions.materialDays);
  const finishedStock = daysOf(trading.productionCosts + depreciation, assumptions.finishedDays);
  const debtors = daysOf(trading.sales, assumptions.debtorDays);
  const creditors = daysOf(trading.materials, assumptions.creditorDays);
  const stockAndDebtors = materialStock + finishedStock + debtors;
  const workingCapital = stockAndDebtors - creditors;
  return { materialStock, finishedStock, debtors, stockAndDebtors, creditors, workingCapital };
}
