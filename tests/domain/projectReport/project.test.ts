import { expect, test } from 'vitest';
import { firstYearOf, yearName } from '@/domain/projectReport/financialYear';
import { workingCapitalOf } from '@/domain/projectReport/financing';
import { money } from '@/domain/projectReport/figure';
import { monthlyPayment } from '@/domain/projectReport/loan';
import { drawingPowerOf } from '@/domain/projectReport/lines';
import { fromPayload, toPayload } from '@/domain/projectReport/payload';
import { headCount } from '@/domain/projectReport/planFacts';
import { calculateProject } from '@/domain/projectReport/project';
import { MASK_UNIT, MILL_AND_SHOP } from './examples';
import { PROFILES } from './profiles';

const total = (values) => values.reduce((sum, value) => sum + value, 0);

const valuesOf = ({ accounts }, line) => accounts.years.map((year) => year[line].value);
const near = (values) => values.map((value) => expect.closeTo(value, 1.9));

/** The expected figures cover five years, even when the loan runs longer. */
function expectYears(project, byYear) {
  for (const [line, expected] of Object.entries(byYear))
    expect(valuesOf(project, line).slice(0, 5), line).toEqual(near(expected));
}

test.each(PROFILES)('the profile of a $name', ({ plan, reference }) => {
  const { projectCost, averageDscrBeforeTax, ...byYear } = reference;
  const project = calculateProject(plan);
  expect(project.accounts.funding.cost.value).toBe(projectCost);
  expectYears(project, byYear);
  const [available, tax, due] = ['available', 'tax', 'due'].map((l) => total(valuesOf(project, l)));
  expect((available + tax) / due).toBeCloseTo(averageDscrBeforeTax, 3);
});

test('the worked plan of a mill with a shop', () => {
  const { plan, averageDscr, irrPct, byYear } = MILL_AND_SHOP;
  const project = calculateProject(plan);
  const { funding, irr } = project.accounts;
  expect([funding.cost.value, funding.unfunded.value]).toEqual([16_70_000, 50_000]);
  expectYears(project, byYear);
  expect(project.accounts.averageDscr.value).toBeCloseTo(averageDscr, 3);
  expect(irr.value * 100).toBeCloseTo(irrPct, 3);
  expect(workingCapitalOf(project.operations).needed).toBe(4_02_000);
});

test('a business with no stock or debtors still needs a month of pay and fixed expenses', () => {
  const { plan } = MILL_AND_SHOP;
  const assumptions = { ...plan.assumptions, materialDays: 0, finishedDays: 0, debtorDays: 0 };
  // 38,000 × 1.1 + 2,000 + 2,60,000 ÷ 12 = 65,467
  expect(workingCapitalOf(calculateProject({ ...plan, assumptions }).operations).needed).toBe(
    66_000,
  );
});

test('a running loan is due while it runs, and is drawn, unless other income pays it', () => {
  const loan = { emi: 5_000, monthsLeft: 20 };
  const [without, counted, listed] = [[], [loan], [{ ...loan, paidFromOtherIncome: true }]].map(
    (runningLoans) => calculateProject({ ...MILL_AND_SHOP.plan, runningLoans }),
  );
  const added = valuesOf(counted, 'due').map((due, at) => due - valuesOf(without, 'due')[at]);
  expect(added).toEqual(near([60_000, 40_000, 0, 0, 0]));
  expect(counted.accounts.first.drawings.value).toBe(60_000);
  expect(valuesOf(listed, 'cash')).toEqual(valuesOf(without, 'cash'));
  expect(listed.accounts.averageDscr.value).toBe(without.accounts.averageDscr.value);
});

test.each([
  // 75% of (10 − 4) + 60% of 5
  [[10, 5, 4], 7.5],
  // The 2 of creditors beyond the stock come off the debtors: 60% of (5 − 2)
  [[10, 5, 12], 1.8],
  [[1, 1, 9], 0],
])('stock, debtors and creditors of %j give a drawing power of %d', (amounts, expected) => {
  const [stock, debtors, creditors] = amounts.map(money);
  const margins = { stockMargin: 25, debtorMargin: 40 };
  expect(drawingPowerOf({ stock, debtors, creditors }, margins).drawingPower.value).toBeCloseTo(
    expected,
  );
});

test('what she pays each month includes the interest on her cash credit', () => {
  const terms = { termLoan: 6_00_000, cashCredit: 1_00_000, rate: 12, months: 60, moratorium: 0 };
  // 6,00,000 ÷ 60 + 1% of 7,00,000
  expect(monthlyPayment({ ...terms, repayment: 'principal' })).toBeCloseTo(17_000);
});

test('a shop grows by 5% a year, unless she says otherwise', () => {
  const salesOf = (assumptions) =>
    valuesOf(
      calculateProject({
        products: [{ salesPerYear: 10_00_000, marginPct: 15 }],
        assumptions: { priceRise: 0, ...assumptions },
      }),
      'sales',
    ).slice(0, 3);
  expect(salesOf({})).toEqual(near([10_00_000, 10_50_000, 11_02_500]));
  expect(salesOf({ growth: 0 })).toEqual(near([10_00_000, 10_00_000, 10_00_000]));
  expect(salesOf({ utilisation: [80, 90] })).toEqual(near([8_00_000, 9_00_000, 9_00_000]));
});

test('a product’s own start moves its series alone, up to 100', () => {
  const row = { capacityPerYear: 1_000, price: 10, materialCost: 0 };
  const { accounts } = calculateProject({
    business: { industry: 'Manufacturing' },
    products: [{ ...row, usedAtStart: 92 }, row],
  });
  const used = (at) => accounts.years.map(({ products }) => products[at].used.value * 100);
  expect([used(0), used(1)]).toEqual([near([92, 97, 100, 100, 100]), near([50, 55, 60, 65, 70])]);
});

test.each([
  [14, [], 14],
  [14, [{ count: 2 }], 2],
  [14, [{ head: 'salaries' }, { count: 2 }], 14],
  [1, [{ head: 'salaries' }, { count: 2 }], 2],
  [undefined, [{ head: 'salaries' }], undefined],
])('%s employees and a staff list of %j are %s people', (employees, staff, count) => {
  expect(headCount({ business: { employees }, staff })).toBe(count);
});

test('a payload’s year 1 has the sales and expenses that were sent, and sends them again', () => {
  const project = calculateProject(fromPayload(MASK_UNIT));
  expect(project.accounts.first.sales.value).toBeCloseTo(3_000 * 12 * 100);
  expect(toPayload(project)).toMatchObject(MASK_UNIT);
});

test('monthly purchases give the cost of a product that has none', () => {
  const { purchasePrice, ...productSales } = MASK_UNIT.productSales;
  const materialsOf = (changes) =>
    calculateProject(fromPayload({ ...MASK_UNIT, projectOpex: { purchases: 90_000 }, ...changes }))
      .accounts.first.materials.value;
  expect(materialsOf({ productSales })).toBeCloseTo(12 * 90_000);
  expect(materialsOf({})).toBeCloseTo(12 * 3_000 * purchasePrice);
});

test('rows fold into a few totals and one product with the same sales and materials', () => {
  // prettier-ignore
  const { projectCapex, projectOpex, productSales } = toPayload(calculateProject({
    business: { industry: 'Food' },
    assets: [{ head: 'installation', rate: 50_000 }, { kind: 'building', rate: 1_50_000 }, { kind: 'machinery', quantity: 2, rate: 3_00_000 }],
    products: [
      { name: 'Oil', unit: 'litre', capacityPerYear: 36_000, price: 280, materialCost: 225 },
      { name: 'Cake', unit: 'kg', capacityPerYear: 42_000, price: 30, materialCost: 0 },
    ],
    staff: [{ count: 2, monthlyPay: 12_000 }],
    expenses: [{ kind: 'power', basis: 'monthlyAtCapacity', amount: 20_000 }, { kind: 'other', basis: 'byYear', amount: [12_000, 18_000] }],
    finance: { workingCapital: 5_33_000 },
  }));
  expect(projectCapex).toEqual({
    installation: 50_000,
    others: 1_50_000,
    machinery: 6_00_000,
    workingCapital: 5_33_000,
  });
  expect(projectOpex).toEqual({ salaries: 24_000, amenities: 10_000, others: 1_000 });
  const { name, salesPrice, purchasePrice, salesExpectedPerMonth } = productSales;
  expect(name).toBe('Oil, Cake');
  expect(12 * salesExpectedPerMonth * salesPrice).toBeCloseTo(56_70_000, -1);
  expect(12 * salesExpectedPerMonth * purchasePrice).toBeCloseTo(40_50_000, -1);
});

test.each([
  ['2027-04', '2027-28'],
  ['2027-09', '2027-28'],
  ['2027-10', '2028-29'],
  ['2028-03', '2028-29'],
  ['2099-04', '2099-00'],
  [undefined, '2027-28'],
])('work that starts in %s has %s as its first year', (start, name) => {
  expect(yearName(firstYearOf(start, new Date(2026, 11, 26)))).toBe(name);
});

test('a refundable deposit is never charged to profit, and stays in net worth', () => {
  const [kept, writtenOff] = ['deposits', 'preliminary'].map((kind) => {
    const assets = [{ name: 'Rent advance', kind, quantity: 1, rate: 36_000 }];
    return calculateProject({ assets, finance: { ownFunds: 36_000 } }, new Date(2027, 0, 5))
      .accounts.first;
  });
  const figuresOf = (year) =>
    ['writeOff', 'otherAssets', 'netWorth'].map((line) => year[line].value);
  expect(figuresOf(kept)).toEqual([0, 36_000, 36_000]);
  expect(figuresOf(writtenOff)).toEqual([7_200, 0, 0]);
});
