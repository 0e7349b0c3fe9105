import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseQuantity, parseRate } from '@/domain/numbers';
import { estimateFrom } from '@/domain/projectReport/estimate';
import { warningsAbout } from '@/domain/projectReport/guidance';
import { CAPEX_HEADS, forEachHead, OPEX_HEADS } from '@/domain/projectReport/heads';
import { leavesTimeToRepay } from '@/domain/projectReport/inputs';
import { renderReport } from '@/sandbox/report/renderReport';
import { MASK_UNIT } from './examples';

const changed = (changes, base = MASK_UNIT) => ({
  ...base,
  ...Object.fromEntries(
    Object.entries(changes).map(([group, fields]) => [group, { ...base[group], ...fields }]),
  ),
});

test('what is left out takes its default', () => {
  const projectCapex = { machinery: 10_00_000 };
  expect(estimateFrom({ projectCapex })).toMatchObject({
    financing: { ownFunds: 10_00_000, shortfall: 0 },
    outlook: null,
  });
  const productSales = { salesPrice: 10, salesAtFullCapacity: 100, salesAtCapacityUnit: 'Day' };
  const project = estimateFrom({ projectCapex, loan: { termAmount: 9_50_000 }, productSales });
  expect(project.terms).toMatchObject({ ratePct: 11, months: 60, moratorium: 0 });
  expect(project.financing).toMatchObject({ ownFunds: 1_00_000, spareCash: 50_000 });
  expect(project.outlook.planned.first.sales).toBeCloseTo(1_56_000);
  expect(project.outlook.lowerSales.first.sales).toBeCloseTo(1_40_400);
});

test('volume stops at capacity, and stays flat above it', () => {
  const volumes = (salesExpectedPerMonth) =>
    estimateFrom(changed({ productSales: { salesExpectedPerMonth } }))
      .outlook.planned.years.slice(0, 3)
      .map(({ products }) => Math.round(products[0].unitsSold));
  expect(volumes(5_800)).toEqual([69_600, 72_000, 72_000]);
  expect(volumes(7_000)).toEqual([84_000, 84_000, 84_000]);
});

test('year 1 has the sales and the expenses that were typed', () => {
  const { first } = estimateFrom(MASK_UNIT).outlook.planned;
  expect(first.sales).toBeCloseTo(36_00_000);
  expect(first.runningCosts.map(({ amount }) => Math.round(amount / 12))).toEqual([
    1_10_000, 8_250, 1_500, 14_667,
  ]);
});

describe('guidance', () => {
  const PMEGP = changed({ loan: { type: 'PMEGS' } });
  const warnings = (changes) => warningsAbout(estimateFrom(changed(changes, PMEGP)));

  test('is silent on a sound PMEGP project, whose debt to equity is high by design', () => {
    expect(warnings({})).toEqual([]);
  });

  test('holds a food unit to PMEGP’s limit for manufacturing', () => {
    const changes = { business: { industry: 'Food' }, projectCapex: { land: 5_00_000 } };
    expect(warnings(changes).join()).not.toContain('PMEGP');
  });

  test('passes over a gap of under ₹1,000', () => {
    expect(warnings({ loan: { termAmount: 10_68_501 } })).toEqual([]);
  });

  test.each([
    [{ loan: { termAmount: 9_00_000 } }, '₹1,69,500 of the cost has no source'],
    [
      { projectCapex: { workingCapital: 1_00_000 }, loan: { termAmount: 11_69_500 } },
      'need about ₹2,09,617 of working capital',
    ],
    [{ loan: { type: 'Other' } }, 'more than 3 times your own funds'],
    [{ loan: { type: 'Mudra' } }, 'Mudra lends up to ₹10 lakh'],
    [{ loan: { repaymentTerm: 12 } }, 'Cash runs out in year 1'],
    [{ loan: { repaymentTerm: 18 } }, 'times on average'],
    [{ loan: { repaymentTerm: 42, moratoriumPeriod: 0 } }, 'In year 1 earnings cover'],
    [{ productSales: { salesPrice: 40 } }, 'below your cost per unit'],
    [{ productSales: { salesExpectedPerMonth: 6_001 } }, 'full capacity is 6,000'],
    [{ projectOpex: { purchases: 50_000 } }, '₹1,21,980 a month, but you entered purchases'],
    [{ business: { industry: 'Service' }, projectCapex: { land: 5_00_000 } }, 'PMEGP subsidises'],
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

  test('nothing printed is NaN or infinite', () => {
    const property = fc.property(anyInputs, (inputs) => {
      const printed = renderReport(inputs) + warningsAbout(estimateFrom(inputs)).join();
      expect(printed).not.toMatch(/NaN|Infinity|∞|undefined|null/);
    });
    fc.assert(property, { seed: 2027, numRuns: 150 });
  });
});

test('rates and quantities are read as people type them', () => {
  const rates = ['11', '10.5%', '11 % p.a.', '0', '१०.५', '10,5', '10.5.1', '1050'];
  expect(rates.map(parseRate)).toEqual([11, 10.5, 11, 0, 10.5, null, null, null]);
  const quantities = ['1,200', '२.५', '.5', '5 L', '1,20', ''];
  expect(quantities.map(parseQuantity)).toEqual([1200, 2.5, 0.5, null, null, null]);
});
