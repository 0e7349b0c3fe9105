import { assetYear } from './depreciation';
import type { Plan } from './plan';
import { salesAtCapacity, tradingYear, workingCapitalOf } from './trading';

/** The two usual ceilings on cash credit, in per cent. */
export const CEILINGS = { ofSales: 20, ofWorkingCapital: 75 };

/** What year 1 needs, and how much of it a bank would lend. Null without any sales. */
export function workingCapitalNeed(plan: Plan) {
  if (salesAtCapacity(plan) <= 0) return null;
  const trading = tradingYear(plan, 1, 1);
  const { workingCapital } = workingCapitalOf(
    plan,
    trading,
    assetYear(plan.assets, 1).depreciation,
  );
  return {
    /** What year 1 ties up, and at least a month's pay and fixed expenses. */
    needed: Math.max(workingCapital, trading.fixedExpenses / 12),
    ceilingOnSales: (trading.sales * CEILINGS.ofSales) / 100,
    ceilingOnStock: (Math.max(workingCapital, 0) * CEILINGS.ofWorkingCapital) / 100,
  };
}
