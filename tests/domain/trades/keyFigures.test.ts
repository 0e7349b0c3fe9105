import { expect, test } from 'vitest';
import { countExamples } from '@/domain/projectReport/planFacts';
import { calculateProject } from '@/domain/projectReport/project';
import { rankFigures, withFigures } from '@/domain/trades/keyFigures';
import { unlistedPlan } from '@/domain/trades/unlisted';

const example = true;
// prettier-ignore
const PLAN = {
  business: { activity: 'service' },
  assets: [{ name: 'Machine', quantity: 2, rate: 20_000, example }],
  products: [
    { name: 'Stitching', price: 300, materialCost: 30, capacityPerYear: 2_400, usedAtStart: 75, example },
    { name: 'Darning', price: 20, materialCost: 0, capacityPerYear: 200, usedAtStart: 50, example },
  ],
  staff: [{ role: 'Owner', monthlyPay: 15_000, example }, { role: 'Tailor', monthlyPay: 12_000, example }],
  expenses: [{ name: 'Rent', kind: 'rent', amount: 3_000, example }, { name: 'Phone', amount: 500, example }],
};
const FIGURES = rankFigures(PLAN);
const figure = (name, kind) => FIGURES.find((each) => each.name === name && each.kind === kind);
const salesOf = (plan) => calculateProject(plan).accounts.first.sales.value;

test('six figures are asked: those whose likely error costs the most in a year', () => {
  const asked = FIGURES.filter(({ isKey }) => isKey).map(({ name, kind, value }) => [
    name,
    kind,
    value,
  ]);
  expect(asked).toEqual([
    ['Stitching', 'price', 300], // 15% of 1,800 × 300 = 81,000
    ['Stitching', 'cost', 30], // 15% of 1,800 × 30 = 8,100
    ['Stitching', 'sold', 150], // 30% of 1,800 × 270 = 1,45,800
    ['Owner', 'pay', 15_000], // 20% of 1,80,000 = 36,000
    ['Tailor', 'pay', 12_000], // 20% of 1,44,000 = 28,800
    ['Rent', 'rent', 3_000], // 50% of 36,000 = 18,000. The machines' 20% of 10,000 comes next.
  ]);
});

test('her figures replace the examples of their rows only', () => {
  const plan = withFigures(PLAN, [
    [figure('Stitching', 'sold'), 100],
    [figure('Stitching', 'price'), 350],
  ]);
  expect(salesOf(plan)).toBeCloseTo(12 * 100 * 350 + 100 * 20);
  expect(countExamples(plan)).toBe(countExamples(PLAN) - 1);
});

test('a product that she will not sell is left out', () => {
  const { products } = withFigures(PLAN, [[figure('Darning', 'sold'), 0]]);
  expect(products.map(({ name }) => name)).toEqual(['Stitching']);
});

test.each(['manufacturing', 'service', 'trading'])(
  'an unlisted %s trade counts every answer',
  (activity) => {
    const answers = {
      sells: 'Kites',
      price: 20,
      cost: 12,
      soldPerDay: 200,
      equipment: 90_000,
      helpers: 1,
      rent: 2_000,
    };
    const { first, funding } = calculateProject(unlistedPlan({ ...answers, activity })).accounts;
    const sold = 200 * 26 * 12;
    expect(first.sales.value).toBeCloseTo(sold * 20);
    expect(first.materials.value).toBeCloseTo(sold * 12);
    expect(first.wages.value + first.salaries.value).toBe(12 * (12_000 + 10_000));
    expect(first.allExpenses.value).toBeCloseTo(12 * 2_000 + 0.1 * sold * (20 - 12));
    expect(funding.assetCost.value).toBe(90_000);
  },
);
