import type { Accounts } from '../projectReport/accounts';
import { BENCHMARKS } from '../projectReport/checks';
import { product, quotient, total, type Ratio } from '../projectReport/figure';
import { LOWER_SALES, withLowerSales, type Project } from '../projectReport/project';
import { note, row, section, table, totalRow } from './blocks';
import { allYearsOf, type Statements } from './byYear';
import { asPercent } from './format';

export function debtServiceCover({ accounts }: Project, statements: Statements) {
  const { line, totalLine, byYear, names } = statements;
  if (accounts.averageDscr.value === null) return undefined;
  const values = accounts.years.flatMap(({ dscr }) => dscr.value ?? []);
  const least = BENCHMARKS.lowestDscr;
  return section(
    'Debt service coverage ratio (DSCR)',
    byYear([
      line('Profit after tax', (year) => year.profit),
      line('Depreciation and write-off', (year) => year.charges),
      line('Interest on term loan', (year) => year.termInterest),
      totalLine('Cash available for loans', (year) => year.available),
      line('Term loan repaid', (year) => year.principal),
      line('Interest on term loan', (year) => year.termInterest),
      line('EMIs of running loans', (year) => year.runningEmis),
      totalLine('Due on loans', (year) => year.due),
      totalLine('DSCR', (year) => year.dscr),
    ]),
    table(
      ['Over the years with a payment due', 'Times'],
      [totalRow('Average DSCR', accounts.averageDscr)],
    ),
    {
      type: 'chart',
      title: 'DSCR, year by year',
      years: names.slice(0, values.length),
      series: [{ label: 'DSCR', values }],
      norm: { label: `Usual least for a year (${least})`, value: least },
    },
  );
}

export const breakEven = ({ plan }: Project, { line, totalLine, byYear }: Statements) =>
  section(
    'Break-even',
    byYear([
      line('Sales', (year) => year.sales),
      line('Variable costs', (year) => year.variableCosts),
      totalLine('Contribution', (year) => year.contribution),
      line('Fixed costs, with interest', (year) => year.fixedCosts),
      totalLine('Break-even sales', (year) => year.breakEvenSales),
      line('Break-even, as a share of sales', (year) => year.breakEven),
      !plan.past &&
        plan.products.every(({ isShop }) => !isShop) &&
        line('As a share of capacity', ({ breakEven: share, utilisation }) =>
          share.value === null ? share : product([share, utilisation], 'percent'),
        ),
    ]),
  );

export const rateOfReturn = ({ plan, operations, accounts }: Project, { names }: Statements) =>
  operations.projectHasSales &&
  section(
    'Internal rate of return (IRR)',
    table(
      ['Year', 'Cash before interest'],
      [
        ...accounts.flows.map((flow, year) => row(names[year - 1] ?? 'Cost of project', flow)),
        totalRow('IRR, a year', accounts.irr),
      ],
    ),
    note('The last year includes the closing value of the assets and the working capital.'),
    plan.past && note('It is of the project alone, after the tax that the project adds.'),
  );

export function ratios(project: Project) {
  const { plan, scheme } = project;
  const { line, byYear } = allYearsOf(project);
  const instalments = line('Next year’s instalments', (year) => year.dueNextYear);
  return section(
    'Ratios',
    byYear([
      plan.past && line('Growth in sales', (year) => year.salesGrowth),
      line('Gross profit to sales', (year) => quotient(year.grossProfit, year.sales, 'percent')),
      line('Profit after tax to sales', (year) => quotient(year.profit, year.sales, 'percent')),
      line('Interest cover', (year) => year.interestCover),
      line('Current assets', (year) => year.currentAssets),
      line('Current liabilities', (year) => year.currentLiabilities),
      line('Current ratio', (year) => year.currentRatio),
      instalments,
      instalments &&
        line('Current ratio, with those instalments', (year) => year.currentRatioWithInstalments),
      line('Net worth', (year) => year.netWorth),
      line('Outside liabilities', (year) => year.outsideLiabilities),
      line('Outside liabilities to net worth', (year) => year.outsideToNetWorth),
      Boolean(plan.past?.last.familyLoans) &&
        line('The same, with family loans as capital', (y) => y.outsideToNetWorthWithFamily),
      line('Term loan to net worth', (year) => quotient(year.termLoan, year.netWorth)),
    ]),
    scheme?.subsidy &&
      note(
        'PMEGP asks only a small contribution of the promoter, and net worth leaves out the subsidy. The last two ratios are therefore high at first.',
      ),
  );
}

/** The share of the planned volume that the report's second case sells. */

export function lowerSalesCase(project: Project) {
  const { operations, accounts } = project;
  const lower = withLowerSales(project);
  // The second case has no statements in the workbook, so its figures go without their formulas.
  const compare = (label: string, pick: (of: Accounts) => Ratio) =>
    pick(accounts).value !== null &&
    row(label, pick(accounts), { ...pick(lower), formula: undefined });
  const drop = asPercent(1 - LOWER_SALES);
  return section(
    `If sales are ${drop} lower`,
    table(
      ['Particulars', 'As planned', `Volume ${drop} lower`],
      [
        compare('Sales in the first year', ({ first }) => first.sales),
        compare('Profit after tax in the first year', ({ first }) => first.profit),
        compare('Profit after tax in all years', ({ years }) => total(years.map((y) => y.profit))),
        compare('DSCR in the first year', ({ first }) => first.dscr),
        compare('Average DSCR', ({ averageDscr }) => averageDscr),
        operations.projectHasSales && compare('Internal rate of return', ({ irr }) => irr),
      ],
    ),
  );
}
