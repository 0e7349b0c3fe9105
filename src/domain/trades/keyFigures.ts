// The few figures of an example plan that are worth asking its owner about.
import type { PartOf, Plan } from '../projectReport/plan';
import { isGoods } from '../projectReport/planFacts';
import { calculateProject } from '../projectReport/project';

const MOST_ASKED = 6;

/** How far each kind of example may be from her own figure. Rents and volumes vary the most. */
// prettier-ignore
const LIKELY_ERROR = {
  price: 0.15, cost: 0.15, sold: 0.3, sales: 0.3, margin: 0.15,
  pay: 0.2, rent: 0.5, expense: 0.3, share: 0.3, asset: 0.2,
};

/** A year's instalments and interest on an asset, as a part of its price. */
const YEARLY_COST_OF_ASSETS = 0.25;

/** Anything that sells less often is counted by the year. */
const LEAST_SOLD_A_MONTH = 10;

type List = 'assets' | 'products' | 'staff' | 'expenses';

export interface KeyFigure {
  kind: keyof typeof LIKELY_ERROR;
  list: List;
  index: number;
  /** Of its row. */
  name: string;
  unit?: string;
  isYearly?: boolean;
  value: number;
  most?: number;
  /** The rupees a year that hang on it. */
  atStake: number;
  /** Whether it is among those whose likely error moves the result most. */
  isKey: boolean;
  /** The fields of its row that give it another value. */
  fieldsFor: (value: number) => object;
}

type RowFigure = Omit<KeyFigure, 'list' | 'index' | 'name' | 'isKey'>;

function productFigures(row: PartOf<'products'>[number]): RowFigure[] {
  const { salesPerYear = 0, marginPct = 0 } = row;
  const { unit, price = 0, materialCost = 0, capacityPerYear = 0, usedAtStart = 100 } = row;
  const margin = (salesPerYear * marginPct) / 100;
  // prettier-ignore
  if (isGoods(row)) return [
    { kind: 'sales', value: salesPerYear / 12, atStake: margin, fieldsFor: (sales) => ({ salesPerYear: 12 * sales }) },
    { kind: 'margin', value: marginPct, most: 100, atStake: margin, fieldsFor: (marginPct) => ({ marginPct }) },
  ];

  const sold = Math.round((capacityPerYear * usedAtStart) / 100);
  const isYearly = sold / 12 < LEAST_SOLD_A_MONTH || sold % 12 !== 0;
  const periods = isYearly ? 1 : 12;
  // prettier-ignore
  return [
    { kind: 'price', unit, value: price, atStake: sold * price, fieldsFor: (price) => ({ price }) },
    { kind: 'cost', unit, value: materialCost, atStake: sold * materialCost, fieldsFor: (materialCost) => ({ materialCost }) },
    {
      kind: 'sold', unit, isYearly, value: sold / periods, most: Math.floor(capacityPerYear / periods), atStake: sold * (price - materialCost),
      fieldsFor: (count) => ({ usedAtStart: (100 * periods * count) / capacityPerYear }),
    },
  ];
}

function allFigures(stated: Plan) {
  const { plan, accounts } = calculateProject(stated);
  const inList = <Row>(
    list: List,
    rows: Row[],
    figuresOf: (row: Row, index: number) => (RowFigure & { name: string })[],
  ) =>
    rows.flatMap((row, index) => figuresOf(row, index).map((each) => ({ ...each, list, index })));

  // prettier-ignore
  return [
    ...inList('products', stated.products ?? [], (row) => productFigures(row).map((figure) => ({ ...figure, name: row.name ?? '' }))),
    ...inList('staff', plan.staff, ({ role, count, monthlyPay }) => [
      { kind: 'pay', name: role, value: monthlyPay, atStake: 12 * count * monthlyPay, fieldsFor: (monthlyPay) => ({ monthlyPay }) },
    ]),
    ...inList('expenses', plan.expenses, ({ name, kind, basis, amount }, index) => [{
      ...(basis === 'percentOfSales' ? { kind: 'share', most: 100 } : { kind: kind === 'rent' ? kind : 'expense' }),
      name, value: Number(amount), atStake: accounts.first.project.expenses[index]?.value ?? 0, fieldsFor: (amount) => ({ amount }),
    }]),
    ...inList('assets', plan.assets, ({ name, quantity, rate }) => [
      { kind: 'asset', name, value: rate, atStake: YEARLY_COST_OF_ASSETS * quantity * rate, fieldsFor: (rate) => ({ rate }) },
    ]),
  ];
}

/** Every figure that could be asked about, in the plan's own order. */
export function rankFigures(plan: Plan): KeyFigure[] {
  const figures = allFigures(plan);
  const weightOf = ({ kind, atStake }: RowFigure) => LIKELY_ERROR[kind] * atStake;
  const heaviest = [...figures].sort((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_ASKED);
  return figures.map((figure) => ({ ...figure, isKey: heaviest.includes(figure) }));
}

/** The plan with her own figures, whose rows are no longer examples. What she will not sell goes. */
export function withFigures(plan: Plan, answers: [KeyFigure, number][]): Plan {
  const changed = structuredClone(plan);
  for (const [{ list, index, fieldsFor }, value] of answers)
    Object.assign(changed[list]?.[index] ?? {}, fieldsFor(value), { example: false });
  const isSold = (row: PartOf<'products'>[number]) => (row.usedAtStart ?? row.salesPerYear) !== 0;
  return { ...changed, products: changed.products?.filter(isSold) };
}
