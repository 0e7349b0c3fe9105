import { msg } from '@lingui/core/macro';
import type { Judgement } from '../schemes/judgement';
import type { Accounts, ComingYear } from './accounts';
import { differencesIn } from './bookChecks';
import { money, type Ratio } from './figure';
import type { Operations } from './operations';

/** What banks commonly ask for. Meeting these is not an approval. */
export const BENCHMARKS = {
  averageDscr: 1.5,
  lowestDscr: 1.25,
  interestCover: 1.5,
  currentRatio: 1.17,
  outsideToNetWorth: 4,
  /** A higher return would earn the whole cost back every year. */
  irr: 1,
  salesGrowth: 0.25,
};

/** A smaller gap in the funds comes from rounding. */
export const NEGLIGIBLE_GAP = 1000;
const MOST_EXCESS = 0.02;

/** Accounts that are rounded to lakhs may be out by this share of their sales. */
const ROUNDING_IN_BOOKS = 0.0005;

export const CHECK_LABELS = {
  books: msg`Largest difference in past accounts`,
  unfunded: msg`Funding gap`,
  excess: msg`Funds beyond the cost`,
  averageDscr: msg`Average DSCR`,
  lowestDscr: msg`Lowest DSCR`,
  profit: msg`Lowest profit`,
  interestCover: msg`Lowest interest cover`,
  cash: msg`Lowest cash in hand`,
  cashCredit: msg`Cash credit`,
  currentRatio: msg`Lowest current ratio`,
  outsideToNetWorth: msg`Highest outside liabilities to net worth`,
  irr: msg`Rate of return`,
  salesGrowth: msg`Highest growth in sales`,
};

export interface Check {
  code: keyof typeof CHECK_LABELS;
  /** For a yearly figure, that of its worst year. */
  figure: Ratio;
  /** Projections count from 1, so an estimate's is 0 or less. */
  year?: number;
  bound: 'least' | 'most';
  benchmark: number;
  /** Whether a bank would question the figure, may ask about it, or would pass it. */
  result: 'questioned' | 'asked' | 'passed';
}

const PLACES_PRINTED = { money: 0, price: 2, number: 2, days: 0, ratio: 2, percent: 3 };

/** Compares as printed, so that nobody is told that 1.50 is less than 1.5. */
export function meets(figure: Ratio, bound: Check['bound'], benchmark: number): boolean {
  if (figure.value === null) return false;
  const printed = (value: number) => Number(value.toFixed(PLACES_PRINTED[figure.format]));
  const difference = printed(figure.value) - printed(benchmark);
  return bound === 'least' ? difference >= 0 : difference <= 0;
}

/** `ifMissed` is the result when the worst of the figures misses the benchmark. */
function check(
  code: Check['code'],
  figures: Pick<Check, 'figure' | 'year'>[],
  [bound, benchmark]: [Check['bound'], number],
  ifMissed: Check['result'],
): Check[] {
  const marginOf = ({ value }: Ratio) =>
    value === null ? -Number.MAX_VALUE : bound === 'least' ? value : -value;
  const [worst] = [...figures].sort((a, b) => marginOf(a.figure) - marginOf(b.figure));
  if (!worst) return [];
  const result = meets(worst.figure, bound, benchmark) ? 'passed' : ifMissed;
  return [{ code, ...worst, bound, benchmark, result }];
}

function fundingChecks({ funding: { unfunded, excess, cost } }: Accounts): Check[] {
  const mostExcess = Math.max(cost.value * MOST_EXCESS, NEGLIGIBLE_GAP);
  return [
    ...check('unfunded', [{ figure: unfunded }], ['most', NEGLIGIBLE_GAP - 1], 'questioned'),
    ...check('excess', [{ figure: money(excess) }], ['most', mostExcess], 'questioned'),
  ];
}

function pastChecks({ coming }: Accounts, { plan: { past, runningLoans } }: Operations): Check[] {
  if (!past) return [];
  const differences = differencesIn(past.books, runningLoans).map(({ amount }) => ({
    figure: money(Math.abs(amount)),
  }));
  const rounding = Math.max(past.last.sales * ROUNDING_IN_BOOKS, NEGLIGIBLE_GAP - 1);
  const growth = coming.flatMap(({ salesGrowth: figure, year }) =>
    figure ? { figure, year } : [],
  );
  return [
    ...check('books', differences, ['most', rounding], 'questioned'),
    ...check('salesGrowth', growth, ['most', BENCHMARKS.salesGrowth], 'asked'),
  ];
}

function earningChecks(
  accounts: Accounts,
  { projectHasSales }: Operations,
  isUnderPmegp: boolean,
): Check[] {
  const { years, coming, first, averageDscr, irr, flows } = accounts;
  const yearly = (figureOf: (year: ComingYear) => Ratio, among: ComingYear[] = years) =>
    among.map((year) => ({ figure: figureOf(year), year: year.year }));
  const known = (figureOf: (year: ComingYear) => Ratio) =>
    yearly(figureOf).filter(({ figure }) => figure.value !== null);
  const onlyIf = <Item>(applies: boolean, items: Item[]) => (applies ? items : []);

  const hasDebt = averageDscr.value !== null;
  const hasCashCredit = first.cashCredit.value > 0;
  const ceilings = [first.turnoverCeiling.value, first.drawingPower.value];
  const isOverBoth = !meets(first.cashCredit, 'most', Math.max(...ceilings));
  const indebted = years.filter((year) => year.outsideLiabilities.value >= 1);
  // With no rate of return, the project either never earns its cost back or earns beyond measure.
  const hasReturn = irr.value !== null || flows.every(({ value }, at) => at === 0 || value > 0);
  const norm = BENCHMARKS;

  // prettier-ignore
  return [
    check('averageDscr', onlyIf(hasDebt, [{ figure: averageDscr }]), ['least', norm.averageDscr], 'questioned'),
    check('lowestDscr', known((year) => year.dscr), ['least', norm.lowestDscr], 'questioned'),
    check('profit', onlyIf(!hasDebt, yearly((year) => year.profit)), ['least', 0], 'questioned'),
    check('interestCover', onlyIf(!hasDebt, known((year) => year.interestCover)), ['least', norm.interestCover], 'questioned'),
    check('cash', yearly((year) => year.cash, coming), ['least', 0], 'questioned'),
    check('cashCredit', onlyIf(hasCashCredit, [{ figure: first.cashCredit, year: 1 }]), ['most', Math.min(...ceilings)], isOverBoth ? 'questioned' : 'asked'),
    check('currentRatio', onlyIf(hasCashCredit, known((year) => year.currentRatio)), ['least', norm.currentRatio], 'asked'),
    // PMEGP asks for own funds of only 5 to 10%, which cannot meet this.
    check('outsideToNetWorth', onlyIf(!isUnderPmegp, yearly((year) => year.outsideToNetWorth, indebted)), ['most', norm.outsideToNetWorth], 'asked'),
    check('irr', onlyIf(projectHasSales && hasReturn, [{ figure: irr }]), ['most', norm.irr], 'asked'),
  ].flat();
}

function resultOf(scheme: Judgement | undefined): Check['result'] {
  if (scheme?.outcome === 'notEligible') return 'questioned';
  return scheme?.outcome === 'cannotTell' && !scheme.lacksOnlyAnswers ? 'asked' : 'passed';
}

/** The worst check sets the headline. It is never an approval. */
export function verdictOn(
  accounts: Accounts,
  operations: Operations,
  scheme: Judgement | undefined,
) {
  const { hasSales } = operations;
  const ofPast = pastChecks(accounts, operations);
  const checks = [
    ...fundingChecks(accounts),
    ...ofPast,
    ...(hasSales ? earningChecks(accounts, operations, scheme?.scheme === 'pmegp') : []),
  ];
  const schemeResult = resultOf(scheme);
  const results = [schemeResult, ...checks.map(({ result }) => result)];
  const count = (result: Check['result']) => results.filter((each) => each === result).length;
  const mendable = (result: Check['result']) =>
    count(result) - ofPast.filter((each) => each.result === result).length;
  const unquestioned = !hasSales ? 'noSales' : count('asked') > 0 ? 'asked' : 'passed';
  return {
    checks,
    schemeResult,
    headline: count('questioned') > 0 ? ('questioned' as const) : unquestioned,
    /** Ranks ways to pay for one project, by the checks that they can change. Lower is better. */
    penalty: mendable('questioned') * results.length + mendable('asked'),
  } as const;
}

export type Verdict = ReturnType<typeof verdictOn>;
