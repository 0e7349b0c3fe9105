import { assetYear } from './depreciation';
import { financeProject } from './financing';
import { forecast } from './forecast';
import { loanTermsOf, loanYear, yearsToProject } from './loan';
import type { Plan } from './plan';
import { workingCapitalNeed } from './workingCapital';

/** The share of the planned volume that the report's second case sells. */
export const LOWER_SALES_SHARE = 0.9;

function outlookOf(plan: Plan) {
  const need = workingCapitalNeed(plan);
  return (
    need && { need, planned: forecast(plan, 1), lowerSales: forecast(plan, LOWER_SALES_SHARE) }
  );
}

/** The whole calculation: see docs/project-report.md. */
export function calculateProject(plan: Plan) {
  const terms = loanTermsOf(plan.finance);
  return {
    plan,
    financing: financeProject(plan),
    terms,
    /** What can be said without any sales figures. */
    schedule: Array.from({ length: yearsToProject(terms) }, (_, index) => ({
      year: index + 1,
      loan: loanYear(terms, index + 1),
      assets: assetYear(plan.assets, index + 1),
    })),
    outlook: outlookOf(plan),
  };
}

export type Project = ReturnType<typeof calculateProject>;
export type Outlook = NonNullable<Project['outlook']>;
