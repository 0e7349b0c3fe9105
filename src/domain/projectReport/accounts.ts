// Each figure is defined once, in the files that this one puts together. Screens and files only pick from them.
import { money, quotient, rateOfReturn, total } from './figure';
import { emptyBalances, financedYear, type Balances } from './financedYear';
import { fundingOf, type Funding } from './funding';
import type { Operating } from './lines';
import { yearsToProject } from './loan';
import type { Operations } from './operations';
import type { Period } from './pastPeriods';
import type { Finance } from './plan';
import { incomeTax } from './tax';

/** An estimate or a projection. */
export type ComingYear = ReturnType<typeof financedYear<Operating>>;

/** A projection, which also has the project's own lines. */
export type Year = ReturnType<typeof financedYear<ReturnType<Operations['inYear']>>>;

/** The debt service coverage ratio over the years that have something due. */
export function averageDscr(years: Pick<Year, 'available' | 'due'>[]) {
  const serviced = years.filter(({ due }) => due.value > 0);
  return quotient(total(serviced.map((y) => y.available)), total(serviced.map((y) => y.due)));
}

/** The project's cost, and then what it returns each year. The last recovers its assets and working capital. */
function projectFlows(
  { plan, history }: Operations,
  finance: Finance,
  funding: Funding,
  years: Year[],
) {
  const returns = years.map(({ project, newLoan, taxable, tax }, at) => {
    // A running business would have paid some of the tax anyway.
    const interest = newLoan.interest.value + (finance.cashCredit * finance.rate) / 100;
    const taxableWithout = Math.max(taxable - project.profitBeforeInterest.value + interest, 0);
    const taxAnyway = money(history ? incomeTax(plan.business.entityType, taxableWithout) : 0);
    const provided = years[at - 1]?.project.workingCapital ?? funding.workingCapital;
    const recovered =
      at === years.length - 1
        ? [project.fixedAssets, project.preliminary, project.otherAssets, project.workingCapital]
        : [];
    return total(
      [project.earnings, taxAnyway, provided, ...recovered],
      [tax, project.workingCapital],
    );
  });
  return [total([], [funding.cost]), ...returns];
}

/** The accounts of every year. They open with the last balance sheet, and a new unit's is empty. */
export function accountsOf(operations: Operations, finance: Finance) {
  const { plan, history, inYear } = operations;
  const funding = fundingOf(operations, finance);
  let opening: Balances = history?.last ?? emptyBalances();
  function next<Lines extends Operating>(operating: Lines, year: number) {
    const financed = financedYear(operating, { operations, finance, funding, year }, opening);
    opening = financed;
    return financed;
  }

  const estimates = (history?.estimates ?? []).map((operating, at, { length }): ComingYear =>
    next(operating, at + 1 - length),
  );
  const first = next(inYear(1), 1);
  const years = [first];
  while (years.length < yearsToProject(finance, plan.hasProject))
    years.push(next(inYear(years.length + 1), years.length + 1));
  const coming: ComingYear[] = [...estimates, ...years];
  const periods: Period[] = [...(history?.periods ?? []), ...coming];
  const flows = projectFlows(operations, finance, funding, years);
  return {
    funding,
    first,
    /** The projections. `coming` has the estimates too, and `periods` the past as well. */
    years,
    coming,
    periods,
    flows,
    averageDscr: averageDscr(years),
    irr: rateOfReturn(flows),
  };
}

export type Accounts = ReturnType<typeof accountsOf>;
