import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { yearNames } from '@/domain/fullReport/years';
import { parseQuantity, parseRate } from '@/domain/numbers';
import { estimateFrom } from '@/domain/projectReport/estimate';
import { planFrom } from '@/domain/projectReport/planFrom';
import { toServicePayload } from '@/domain/projectReport/servicePayload';
import { CAPEX_HEADS, recordByHead, OPEX_HEADS } from '@/domain/projectReport/heads';
import { leavesTimeToRepay } from '@/domain/projectReport/inputs';
import { expectedSubsidy } from '@/domain/projectReport/subsidy';
import { verdictOn } from '@/domain/projectReport/verdict';
import { warningsAbout } from '@/domain/projectReport/warnings';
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
  const project = estimateFrom({
    business: { industry: 'Manufacturing' },
    projectCapex,
    loan: { termAmount: 9_50_000 },
    productSales,
  });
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
  function warnings(changes) {
    const estimate = estimateFrom(changed(changes, PMEGP));
    const failed = verdictOn(estimate).findings.filter(({ isGood }) => !isGood);
    return [...failed.map(({ text }) => text), ...warningsAbout(estimate)];
  }

  const ONLY_CURRENT_RATIO = [expect.stringContaining('Banks usually ask for 1.17')];

  test('passes over a PMEGP project’s debt to equity, which is high by design', () => {
    expect(warnings({})).toEqual(ONLY_CURRENT_RATIO);
  });

  test('holds a food unit to PMEGP’s limit for manufacturing', () => {
    const changes = { business: { industry: 'Food' }, projectCapex: { land: 5_00_000 } };
    expect(warnings(changes).join()).not.toContain('PMEGP');
  });

  test('does not call a project sound if its cash runs out', () => {
    const { findings } = verdictOn(estimateFrom(changed({ loan: { repaymentTerm: 12 } }, PMEGP)));
    expect(findings).toContainEqual({
      isGood: false,
      text: expect.stringMatching(/^Cash runs out/),
    });
  });

  test('passes over a gap of under ₹1,000', () => {
    expect(warnings({ loan: { termAmount: 10_68_501 } })).toEqual(ONLY_CURRENT_RATIO);
  });

  test.each([
    [{ loan: { termAmount: 9_00_000 } }, '₹1,69,500 of the cost has no source'],
    [
      { projectCapex: { workingCapital: 1_00_000 }, loan: { termAmount: 11_69_500 } },
      'need about ₹2,09,617 of working capital',
    ],
    [{ loan: { type: 'Other' } }, 'more than 3 times your own funds'],
    [{ loan: { type: 'Mudra' } }, 'Mudra lends up to ₹10,00,000'],
    [{ business: { entityType: 'Company' } }, 'not meant for limited companies'],
    [{ loan: { ownFundsAmount: 12_00_000 } }, 'more than the cost'],
    [{ loan: { repaymentTerm: 12 } }, 'Cash runs out in year 1'],
    [{ loan: { repaymentTerm: 18 } }, 'times on average'],
    [{ loan: { repaymentTerm: 42, moratoriumPeriod: 0 } }, 'In year 1 earnings cover'],
    [{ productSales: { salesPrice: 40 } }, 'below your cost per unit'],
    [{ productSales: { salesExpectedPerMonth: 6_001 } }, 'full capacity is 6,000'],
    [{ projectOpex: { purchases: 50_000 } }, '₹1,21,980 a month, but you entered purchases'],
    [
      { business: { industry: 'Service' }, projectCapex: { vehicles: 5_00_000 } },
      'covers only the first ₹20,00,000',
    ],
    [{ loan: { repaymentTerm: 18 } }, 'A term of 36 months would bring'],
    [{ business: { yearsInBusiness: '3' } }, 'only for new businesses'],
    [{ business: { industry: 'Trading' } }, 'should ask the bank first'],
    [{ loan: { ownFundsAmount: 20_000 } }, 'PMEGP asks you to put in 10%'],
    [{ projectCapex: { workingCapital: 12_00_000 } }, 'cash credit of up to ₹7,20,000'],
    [{ productSales: { salesPrice: 300 } }, 'far more than most small businesses'],
  ])('on %j says "%s"', (changes, words) => {
    expect(warnings(changes)).toContainEqual(expect.stringContaining(words));
  });
});

describe('a plan with rows', () => {
  // prettier-ignore
  const details = {
    worksOutCapital: true,
    scheme: { area: 'rural' },
    assets: [
      { name: 'Shed', kind: 'building', quantity: 1, rate: 1_50_000 },
      { name: 'Expeller', kind: 'machinery', quantity: 2, rate: 3_00_000 },
    ],
    products: [
      { name: 'Oil', unit: 'litre', capacityPerYear: 36_000, price: 280, materialCost: 225 },
      { name: 'Cake', unit: 'kg', capacityPerYear: 42_000, price: 30, materialCost: 0 },
    ],
    staff: [{ role: 'Operator', count: 2, monthlyPay: 12_000, production: true }],
    expenses: [
      { name: 'Power', kind: 'power', basis: 'monthlyAtCapacity', amount: 20_000 },
      { name: 'Insurance', kind: 'other', basis: 'byYear', amount: [12_000, 18_000] },
    ],
  };
  const inputs = {
    business: { industry: 'Food', yearsInBusiness: '0' },
    owner: { gender: 'F' },
    projectCapex: { installation: 50_000 },
    loan: { type: 'PMEGS', termAmount: 7_60_000 },
  };

  test('folds into a few totals and one product with the same sales and materials', () => {
    const payload = toServicePayload(estimateFrom(inputs, details));
    expect(payload.projectCapex).toEqual({
      installation: 50_000,
      others: 1_50_000,
      machinery: 6_00_000,
      workingCapital: 5_33_000,
    });
    expect(payload.projectOpex).toEqual({ salaries: 24_000, amenities: 10_000, others: 1_000 });
    const { name, salesPrice, purchasePrice, salesExpectedPerMonth } = payload.productSales;
    expect(name).toBe('Oil, Cake');
    expect(12 * salesExpectedPerMonth * salesPrice).toBeCloseTo(56_70_000, -1);
    expect(12 * salesExpectedPerMonth * purchasePrice).toBeCloseTo(40_50_000, -1);
  });

  test('under PMEGP keeps working capital to 40% of the cost, and a woman’s share to 5%', () => {
    const { plan, financing, outlook } = estimateFrom(inputs, details);
    expect(outlook.need.needed).toBeGreaterThan(5_33_000);
    expect(financing).toMatchObject({ cost: 13_33_000, ownFunds: 66_650, shortfall: 0 });
    expect(expectedSubsidy(plan).amount).toBe(4_66_550);
    expect(
      expectedSubsidy(planFrom({ ...inputs, loan: { type: 'PMEGS' } }, details)),
    ).toBeUndefined();
  });

  test('sells in year 1 what a shop says that it sells in a month', () => {
    const shop = [{ name: 'Groceries', monthlySales: 3_50_000, marginPct: 14 }];
    for (const assumptions of [{}, { finishedDays: 18 }]) {
      const { first } = estimateFrom({ business: { industry: 'Trading' } }, { shop, assumptions })
        .outlook.planned;
      expect(first.sales).toBeCloseTo(42_00_000);
    }
  });
});

test.each([
  ['2027-04', '2027-28'],
  ['2027-09', '2027-28'],
  ['2027-10', '2028-29'],
  ['2028-03', '2028-29'],
  ['2099-04', '2099-00'],
  [undefined, '2027-28'],
])('work that starts in %s has %s as its first year', (start, name) => {
  expect(yearNames(1, start, new Date(2026, 11, 26))).toEqual([name]);
});

describe('for any valid input', () => {
  const some = (fields) => fc.record(fields, { requiredKeys: [] });
  const hundredths = (most) => fc.integer({ min: 0, max: most * 100 }).map((n) => n / 100);
  const rupees = fc.oneof(fc.constantFrom(0, 0.01, 1e11), hundredths(500), hundredths(2e7));
  const units = fc.oneof(fc.constantFrom(0, 0.001, 1e9), fc.nat(50_000));
  const anyInputs = fc.record({
    business: some({ entityType: fc.constantFrom('Company', 'Proprietorship', 'LLP') }),
    projectCapex: some(recordByHead(CAPEX_HEADS, rupees)),
    projectOpex: some(recordByHead(OPEX_HEADS, rupees)),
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
