import { assetYear } from './depreciation';
import { financeProject } from './financing';
import { forecast } from './forecast';
import type { ReportInputs } from './inputs';
import { loanTermsOf, loanYear, yearsToProject } from './loan';
import { planSales } from './trading';

/** The share of the planned volume that the report's second case sells. */
export const LOWER_SALES_SHARE = 0.9;

export type Project = ReturnType<typeof calculateProject>;

/** The whole calculation (see docs/project-report.md). `loan` must leave time to repay. */
export function calculateProject(inputs: ReportInputs) {
  const terms = loanTermsOf(inputs);
  const plan = planSales(inputs);
  const hasSales = plan.firstYear > 0 && plan.price > 0;
  return {
    inputs,
    financing: financeProject(inputs),
    terms,
    plan,
    /** What can be said without any sales figures. */
    schedule: Array.from({ length: yearsToProject(terms) }, (_, index) => ({
      year: index + 1,
      loan: loanYear(terms, index + 1),
      assets: assetYear(inputs, index + 1),
    })),
    outlook: hasSales
      ? { planned: forecast(inputs, 1), lowerSales: forecast(inputs, LOWER_SALES_SHARE) }
      : null,
  };
}
