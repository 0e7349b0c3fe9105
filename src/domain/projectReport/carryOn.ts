// A running business carried on from its last accounts: see docs/running-business.md.
import { atLeastNil, money, percent, product, quotient, total, type Figure } from './figure';
import { daysOf, linesOf, type Lines } from './lines';
import type { Past } from './past';
import { entryFor } from './planFacts';

interface Options {
  outlook: Past['outlook'];
  /** The last accounts, and the year before this one. */
  last: Lines;
  before: Lines & { plannedSales: Figure };
  /** How many years after the last accounts this one is. */
  age: number;
  /** The outlook's shares and days apply to a projection, and not to an estimate. */
  isProjection: boolean;
  /** How much of the planned sales a projection makes. */
  share: number;
}

export function carryOn({ outlook, last, before, age, isProjection, share }: Options) {
  const changes: Partial<Past['outlook']> = isProjection ? outlook : {};
  /** Keeps last year's ratio of `line` to `base`. With no such ratio it keeps the amount. */
  function inStep(line: keyof Lines, base: keyof Lines, now: Figure, days?: number) {
    if (days !== undefined) return daysOf(now, days);
    const ratio = quotient(last[line], last[base]);
    return ratio.value === null ? last[line] : product([now, ratio]);
  }

  const growth = percent(1 + entryFor(outlook.growth, age) / 100);
  const plannedSales = product([before.plannedSales, growth]);
  const sales = isProjection && share < 1 ? product([plannedSales, percent(share)]) : plannedSales;
  const materials =
    changes.materialsPct === undefined
      ? inStep('materials', 'sales', sales)
      : product([sales, percent(changes.materialsPct / 100)]);
  const materialStock = inStep('materialStock', 'materials', materials, changes.stockDays);
  const purchases = total([materials, materialStock], [before.materialStock]);
  const productionExpenses = inStep('productionExpenses', 'sales', sales);
  // Pay and overheads grow with the business, but do not fall when its sales disappoint.
  const wages = inStep('wages', 'sales', plannedSales);
  const otherExpenses = inStep('otherExpenses', 'sales', plannedSales);

  const rate = quotient(last.depreciation, total([last.fixedAssets, last.depreciation]));
  const depreciation = rate.value ? product([before.fixedAssets, rate]) : money(0);
  const { otherIncome, otherCurrentAssets, otherAssets, otherCurrentLiabilities, familyLoans } =
    last;
  const lines = linesOf({
    sales,
    materials,
    materialStock,
    purchases,
    wages,
    productionExpenses,
    otherExpenses,
    depreciation,
    otherIncome,
    otherCurrentAssets,
    otherAssets,
    otherCurrentLiabilities,
    familyLoans,
    openingMaterialStock: before.materialStock,
    variableExpenses: productionExpenses,
    fixedExpenses: total([wages, otherExpenses]),
    debtors: inStep('debtors', 'sales', sales, changes.debtorDays),
    creditors: inStep(
      'creditors',
      'purchases',
      purchases.value < 0 ? atLeastNil(purchases) : purchases,
      changes.creditorDays,
    ),
    fixedAssets: total([before.fixedAssets], [depreciation]),
  });
  return { ...lines, plannedSales };
}
