// KVIC's profile of a control panel unit publishes Forms II to VI. These are its first three years, in lakhs.
import { expect, test } from 'vitest';
import { fundFlow } from '@/domain/cma/fundFlow';
import { permissibleFinance } from '@/domain/cma/permissibleFinance';
import { money } from '@/domain/projectReport/figure';
import { linesOf, USUAL_MARGINS, withTotals } from '@/domain/projectReport/lines';
import { positionOf } from '@/domain/projectReport/position';

// prettier-ignore
const GIVEN = {
  sales: [57, 68.4, 79.8], materials: [40.2, 48.24, 56.28], wages: [3, 3.3, 3.63],
  productionExpenses: [6, 6.6, 7.26], depreciation: [0.99, 0.85, 0.74], otherExpenses: [4.85, 5.81, 6.78],
  openingFinishedStock: [0, 4, 8], finishedStock: [4, 8, 12], materialStock: [2.01, 2.41, 2.81],
  debtors: [2.85, 3.42, 3.99], cash: [2.75, 1.12, 0.27], fixedAssets: [7.01, 6.16, 5.42],
  creditors: [2.41, 2.89, 3.38], otherCurrentLiabilities: [1, 1.1, 1.21], cashCredit: [4, 4, 4],
  termLoan: [4.9, 3.7, 2.5], loansTaken: [5.5, 0, 0], loansRepaid: [0.6, 1.2, 1.2], interest: [0.74, 0.93, 0.8],
  capital: [6.31, 9.41, 13.41], capitalAdded: [3.7, 0, 0], profit: [3.61, 4.6, 5.74], drawings: [1, 1.5, 1.75],
};

const NIL = {
  unfunded: money(0),
  difference: money(0),
  dueNextYear: money(0),
  unexplained: money(0),
};

const YEARS = [0, 1, 2].map((at) => {
  const given = Object.entries(GIVEN).map(([line, amounts]) => [line, money(amounts[at])]);
  const figures = { ...NIL, ...Object.fromEntries(given) };
  const operating = withTotals(linesOf(figures), USUAL_MARGINS);
  return { ...operating, ...positionOf(operating, figures), movements: figures };
});

const flowTo = (year) => fundFlow(year, YEARS[YEARS.indexOf(year) - 1]);

test.each([
  ['cost of sales', (year) => year.costOfSales, [46.19, 54.99, 63.91]],
  ['profit before interest', (year) => year.profitBeforeInterest, [5.96, 7.59, 9.11]],
  ['total assets', (year) => year.totalAssets, [18.62, 21.11, 24.49]],
  ['current ratio', (year) => year.currentRatio, [1.57, 1.87, 2.22]],
  ['outside liabilities to net worth', (year) => year.outsideToNetWorth, [1.95, 1.24, 0.83]],
  ['gap less margin', (year) => permissibleFinance(year).second.gapLessMargin, [5.29, 7.22, 9.72]],
  ['long-term sources', (year) => flowTo(year).allSources, [13.8, 5.46, 6.48]],
  ['long-term uses', (year) => flowTo(year).allUses, [9.6, 2.7, 2.95]],
])('%s: the forms give the published figures', (_, figureOf, published) => {
  // The profile rounds each line by itself.
  const differences = YEARS.map((year, at) => Math.abs(figureOf(year).value - published[at]));
  expect(Math.max(...differences)).toBeLessThan(0.021);
});
