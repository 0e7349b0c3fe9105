import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chartSvg } from '@/domain/fullReport/chartSvg';
import { formatCell } from '@/domain/fullReport/figure';
import { fullReport } from '@/domain/fullReport/fullReport';
import { DEPRECIATION_RATES } from '@/domain/projectReport/depreciation';
import { calculateProject } from '@/domain/projectReport/project';
import { MILL_AND_SHOP, whole } from './examples';
import { PROFILES } from './profiles';

const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** The expected figures cover five years, even when the loan runs longer. */
function expectYears({ years }, byYear) {
  const figures = years.slice(0, 5).map(({ assets, loan, ...year }) => ({
    ...year,
    depreciation: assets.depreciation,
    writeOff: assets.writeOff,
    termInterest: loan.interest,
    principal: loan.principal,
  }));
  for (const [figure, expected] of Object.entries(byYear)) {
    const toThePaisa = expected.map((value) => expect.closeTo(value, 1.9));
    expect(figures.map((year) => year[figure]), figure).toEqual(toThePaisa); // prettier-ignore
  }
}

test.each(PROFILES)('the profile of a $name', ({ plan, reference }) => {
  const { projectCost, averageDscrBeforeTax, ...byYear } = reference;
  const { financing, outlook } = calculateProject(whole(plan));
  expect(financing.cost).toBe(projectCost);
  expectYears(outlook.planned, byYear);

  const { years } = outlook.planned;
  const available = total(years.map(({ debtService, tax }) => debtService.available + tax));
  const due = total(years.map(({ debtService }) => debtService.due));
  expect(available / due).toBeCloseTo(averageDscrBeforeTax, 3);
});

test('the worked plan of a mill with a shop', () => {
  const { plan, financing, averageDscr, irrPct, byYear } = MILL_AND_SHOP;
  const project = calculateProject(whole(plan));
  const { planned, need } = project.outlook;
  expect(project.financing).toMatchObject(financing);
  expectYears(planned, byYear);
  expect(planned.averageDscr).toBeCloseTo(averageDscr, 3);
  expect(planned.irr * 100).toBeCloseTo(irrPct, 3);
  expect(need.needed).toBeCloseTo(byYear.workingCapital[0], 1);
});

test('a business with no stock or debtors still needs a month of pay and fixed expenses', () => {
  const { plan } = MILL_AND_SHOP;
  const assumptions = { ...plan.assumptions, materialDays: 0, finishedDays: 0, debtorDays: 0 };
  const { outlook } = calculateProject(whole({ ...plan, assumptions }));
  expect(outlook.need.needed).toBeCloseTo(38_000 * 1.1 + 2_000 + 2_60_000 / 12);
});

test('running loans count against the cover only while they run', () => {
  const runningLoans = [{ lender: 'A bank', emi: 5_000, monthsLeft: 20 }];
  const { years, averageDscr, averageDscrWithRunningLoans } = calculateProject(
    whole({ ...MILL_AND_SHOP.plan, runningLoans }),
  ).outlook.planned;
  expect(years.slice(0, 3).map(({ runningEmis }) => runningEmis)).toEqual([60_000, 40_000, 0]);
  const due = total(years.map(({ debtService }) => debtService.due));
  expect(averageDscrWithRunningLoans).toBeCloseTo((averageDscr * due) / (due + 1_00_000));
});

describe('for any plan', () => {
  const hundredths = (most) => fc.integer({ min: 0, max: most * 100 }).map((n) => n / 100);
  const rupees = fc.oneof(fc.constantFrom(0, 0.01), hundredths(500), hundredths(2e7));
  const list = (item) => fc.array(item, { minLength: 1, maxLength: 6 });
  const rows = (...shapes) =>
    fc.array(fc.oneof(...shapes.map((shape) => fc.record(shape))), { maxLength: 4 });
  const each = (keys, value) => Object.fromEntries(keys.map((key) => [key, value]));
  const kind = fc.constantFrom('power', 'repairs', 'rent', 'selling');
  const anyPlan = fc.record({
    business: fc.record({ entityType: fc.constantFrom('Company', 'Proprietorship', 'LLP') }),
    assets: rows({
      kind: fc.constantFrom('preliminary', ...Object.keys(DEPRECIATION_RATES)),
      quantity: fc.nat(20),
      rate: rupees,
    }),
    products: rows(
      { capacityPerYear: fc.nat(50_000), price: hundredths(500), materialCost: hundredths(500) },
      { salesPerYear: rupees, marginPct: hundredths(100) },
    ),
    staff: rows({ count: fc.nat(9), monthlyPay: hundredths(50_000), production: fc.boolean() }),
    expenses: rows(
      { kind, basis: fc.constantFrom('monthly', 'monthlyAtCapacity'), amount: hundredths(50_000) },
      { kind, basis: fc.constant('percentOfSales'), amount: hundredths(100) },
      { kind, basis: fc.constant('byYear'), amount: list(rupees) },
    ),
    assumptions: fc.record({
      utilisation: list(hundredths(100)),
      ...each(['priceRise', 'materialRise', 'payRise', 'expenseRise', 'benefits'], hundredths(20)),
      ...each(['materialDays', 'finishedDays', 'debtorDays', 'creditorDays'], hundredths(180)),
    }),
    finance: fc
      .record({
        ...each(['workingCapital', 'ownFunds', 'termLoan', 'cashCredit'], rupees),
        rate: hundredths(60),
        months: fc.integer({ min: 1, max: 360 }),
        moratorium: fc.nat(36),
        repayment: fc.constantFrom('principal', 'emi'),
      })
      .filter(({ months, moratorium }) => moratorium < months),
  });
  const named = (rows) =>
    rows.map((row) => ({ name: 'A row', role: 'A role', unit: 'kg', ...row }));
  const withNames = (plan) =>
    whole({
      ...plan,
      assets: named(plan.assets),
      products: named(plan.products),
      staff: named(plan.staff),
      expenses: named(plan.expenses),
    });
  const always = (check, numRuns = 300) =>
    fc.assert(
      fc.property(anyPlan, (plan) => check(calculateProject(withNames(plan)))),
      { seed: 2027, numRuns },
    );
  const yearsOf = (outlook) =>
    outlook ? [...outlook.planned.years, ...outlook.lowerSales.years] : [];

  test('the balance sheet balances', () => {
    always(({ financing: { cashCredit, shortfall }, outlook }) => {
      for (const year of yearsOf(outlook)) {
        const assets = [year.assets.closing, year.stockAndDebtors, year.cash];
        const claims = [year.netWorth, year.loan.closing, year.creditors, cashCredit, shortfall];
        const rounding =
          0.01 + 1e-12 * Math.max(...[...assets, ...claims].map(Math.abs), year.sales);
        expect(Math.abs(total(assets) - total(claims))).toBeLessThan(rounding);
      }
    });
  });

  test('the principal repaid is the loan', () => {
    always(({ schedule, terms }) => {
      expect(total(schedule.map(({ loan }) => loan.principal))).toBeCloseTo(terms.amount, 2);
      expect(schedule.at(-1).loan.closing).toBe(0);
    });
  });

  test('no figure is NaN or infinite', () => {
    const notFinite = (value) =>
      typeof value === 'number'
        ? !Number.isFinite(value)
        : value instanceof Object && Object.values(value).some(notFinite);
    always((project) => !notFinite(project));
  });

  const blocksOf = (project) =>
    fullReport(project, new Date(2027, 0, 5)).sections.flatMap(({ blocks }) => blocks);

  test('nothing prints as NaN', () => {
    const printed = (block) => {
      if (block.type === 'chart') return chartSvg(block);
      return (
        block.rows?.flatMap(({ cells }) => cells.map((cell) => formatCell(cell, false))).join() ??
        JSON.stringify(block).replace('["PAN",null]', '')
      );
    };
    always((project) => {
      expect(blocksOf(project).map(printed).join()).not.toMatch(/NaN|Infinity|∞|undefined|null/);
    }, 80);
  });

  test('the report’s own totals come to the calculation’s figures', () => {
    always((project) => {
      if (!project.outlook) return;
      const rows = blocksOf(project).flatMap((block) => block.rows ?? []);
      const { years } = project.outlook.planned;
      const expectRow = (label, expected) => {
        const [, ...figures] = rows.find(({ cells }) => cells[0] === label).cells;
        figures.forEach(({ value }, at) => {
          // A line that is under 50 paise in every year is left out.
          const rounding = 4 * years.length + 1e-10 * Math.abs(expected(years[at]));
          expect(Math.abs(value - expected(years[at])), label).toBeLessThan(rounding);
        });
      };
      expectRow('Profit after tax', (year) => year.profit);
      expectRow('Closing cash', (year) => year.cash);
      expectRow('Net worth', (year) => year.netWorth);
      const assets = (year) => year.assets.closing + year.stockAndDebtors + year.cash;
      expectRow('Total assets', assets);
      expectRow('Total liabilities', assets);
    }, 80);
  });
});
