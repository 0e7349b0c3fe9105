import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseQuantity, parseRate } from '@/domain/numbers';
import { warningsAbout } from '@/domain/projectReport/guidance';
import { CAPEX_HEADS, forEachHead, OPEX_HEADS } from '@/domain/projectReport/heads';
import { leavesTimeToRepay } from '@/domain/projectReport/inputs';
import { calculateProject } from '@/domain/projectReport/project';
import { renderReport } from '@/sandbox/report/renderReport';
import { COMPANY, MASK_UNIT } from './examples';

const changed = (changes, base = MASK_UNIT.inputs) => ({
  ...base,
  ...Object.fromEntries(
    Object.entries(changes).map(([group, fields]) => [group, { ...base[group], ...fields }]),
  ),
});

test.each([
  ['a face-mask unit', MASK_UNIT],
  ['a company with a gap', COMPANY],
])('the worked report of %s', (_, { inputs, financing, averageDscr, irrPct, byYear }) => {
  const project = calculateProject(inputs);
  const { planned } = project.outlook;
  expect(project.financing).toMatchObject(financing);
  expect(planned.averageDscr).toBeCloseTo(averageDscr, 2);
  expect(planned.irr * 100).toBeCloseTo(irrPct, 2);
  const years = planned.years.map(({ assets, loan, ...year }) => ({
    ...year,
    depreciation: assets.depreciation,
    termInterest: loan.interest,
    principal: loan.principal,
  }));
  for (const [figure, expected] of Object.entries(byYear)) {
    const toThePaisa = expected.map((value) => value && expect.closeTo(value, 1.9));
    expect(years.map((year) => year[figure]), figure).toEqual(toThePaisa); // prettier-ignore
  }
});

test('what is left out takes its default', () => {
  const projectCapex = { machinery: 10_00_000 };
  expect(calculateProject({ projectCapex })).toMatchObject({
    financing: { ownFunds: 10_00_000, shortfall: 0 },
    outlook: null,
  });
  const productSales = { salesPrice: 10, salesAtFullCapacity: 100, salesAtCapacityUnit: 'Day' };
  const project = calculateProject({ projectCapex, loan: { termAmount: 9_50_000 }, productSales });
  expect(project.terms).toMatchObject({ ratePct: 11, months: 60, moratorium: 0 });
  expect(project.financing).toMatchObject({ ownFunds: 1_00_000, openingCash: 50_000 });
  expect(project.outlook.planned.first.volume).toBe(15_600);
  expect(project.outlook.lowerSales.first.volume).toBe(14_040);
});

test('volume stops at capacity, and stays flat above it', () => {
  const volumes = (salesExpectedPerMonth) =>
    calculateProject(changed({ productSales: { salesExpectedPerMonth } }))
      .outlook.planned.years.slice(0, 3)
      .map(({ volume }) => volume);
  expect(volumes(5_800)).toEqual([69_600, 72_000, 72_000]);
  expect(volumes(7_000)).toEqual([84_000, 84_000, 84_000]);
});

describe('guidance', () => {
  const PMEGP = changed({ loan: { type: 'PMEGS' } });
  const warnings = (changes) => warningsAbout(calculateProject(changed(changes, PMEGP)));

  test('is silent on a sound PMEGP project, whose debt to equity is high by design', () => {
    expect(warnings({})).toEqual([]);
  });

  test.each([
    [{ loan: { termAmount: 9_00_000 } }, '₹1,69,500 of the cost has no source'],
    [{ loan: { type: 'Other' } }, 'more than 3 times your own funds'],
    [{ loan: { type: 'Mudra' } }, 'Mudra lends up to ₹10 lakh'],
    [{ loan: { repaymentTerm: 18 } }, 'Cash runs out in year 1'],
    [{ loan: { repaymentTerm: 18 } }, 'times on average'],
    [{ loan: { repaymentTerm: 42, moratoriumPeriod: 0 } }, 'In year 1 earnings cover'],
    [{ productSales: { salesPrice: 40 } }, 'below your cost per unit'],
    [{ productSales: { salesExpectedPerMonth: 6_001 } }, 'full capacity is 6,000'],
    [{ projectOpex: { purchases: 50_000 } }, '₹1,21,980 a month, but you entered purchases'],
    [{ projectCapex: { land: 5_00_000 } }, 'PMEGP subsidises'],
  ])('on %j says "%s"', (changes, words) => {
    expect(warnings(changes)).toContainEqual(expect.stringContaining(words));
  });
});

describe('for any valid input', () => {
  const some = (fields) => fc.record(fields, { requiredKeys: [] });
  const hundredths = (most) => fc.integer({ min: 0, max: most * 100 }).map((n) => n / 100);
  const rupees = fc.oneof(fc.constantFrom(0, 0.01, 1e11), hundredths(500), hundredths(2e7));
  const units = fc.oneof(fc.constantFrom(0, 0.001, 1e9), fc.nat(50_000));
  const anyInputs = fc.record({
    business: some({ entityType: fc.constantFrom('Company', 'Proprietorship', 'LLP') }),
    projectCapex: some(forEachHead(CAPEX_HEADS, rupees)),
    projectOpex: some(forEachHead(OPEX_HEADS, rupees)),
    loan: some({
      termAmount: rupees,
      ownFundsAmount: rupees,
      termInterestRate: hundredths(60),
      repaymentTerm: fc.integer({ min: 1, max: 360 }),
      moratoriumPeriod: fc.nat(36),
    }).filter(leavesTimeToRepay),
    productSales: some({
      salesPrice: rupees,
      purchasePrice: rupees,
      salesExpectedPerMonth: units,
      salesAtFullCapacity: units,
      salesAtCapacityUnit: fc.constantFrom('Day', 'Month'),
    }),
    reportValueInLakhs: fc.boolean(),
  });
  const always = (numRuns, check) =>
    fc.assert(fc.property(anyInputs, check), { seed: 2027, numRuns });

  test('the balance sheet balances', () => {
    always(500, (inputs) => {
      const { financing, outlook } = calculateProject(inputs);
      for (const year of Object.values(outlook ?? {}).flatMap(({ years }) => years)) {
        const assets = [year.assets.closing, year.workingCapital, year.cash];
        const claims = [
          year.netWorth,
          year.loan.closing,
          financing.cashCredit,
          financing.shortfall,
        ];
        const entries = [...assets, ...claims.map((claim) => -claim)];
        const rounding = 0.01 + 1e-12 * Math.max(...entries.map(Math.abs), year.sales);
        expect(Math.abs(entries.reduce((sum, entry) => sum + entry))).toBeLessThan(rounding);
      }
    });
  });

  test('the principal repaid is the loan', () => {
    always(300, (inputs) => {
      const { schedule, terms } = calculateProject(inputs);
      const repaid = schedule.reduce((sum, { loan }) => sum + loan.principal, 0);
      expect(repaid).toBeCloseTo(terms.amount, 2);
      expect(schedule.at(-1).loan.closing).toBe(0);
    });
  });

  test('nothing printed is NaN or infinite', () => {
    always(150, (inputs) => {
      const printed = renderReport(inputs) + warningsAbout(calculateProject(inputs)).join();
      expect(printed).not.toMatch(/NaN|Infinity|∞|undefined|null/);
    });
  });
});

test('rates and quantities are read as people type them', () => {
  const rates = ['11', '10.5%', '11 % p.a.', '0', '१०.५', '10,5', '10.5.1', '1050'];
  expect(rates.map(parseRate)).toEqual([11, 10.5, 11, 0, 10.5, null, null, null]);
  const quantities = ['1,200', '२.५', '.5', '5 L', '1,20', ''];
  expect(quantities.map(parseQuantity)).toEqual([1200, 2.5, 0.5, null, null, null]);
});
