import { LIMITS } from '../limits';
import { sumAmounts } from '../money';
import { sum } from '../numbers';
import { costOf } from './depreciation';
import type { Estimate } from './estimate';
import type { CapexKey } from './heads';
import type { ReportInputs } from './inputs';
import { entryFor, type AssetKind, type ExpenseKind, type Plan, type Product } from './plan';
import { asProduct, tradingYear } from './trading';

const CAPEX_OF: Record<AssetKind, CapexKey> = {
  land: 'land',
  machinery: 'machinery',
  vehicles: 'vehicles',
  furniture: 'furniture',
  electrification: 'electrification',
  computers: 'computers',
  software: 'softwares',
  building: 'others',
  livestock: 'others',
  preliminary: 'others',
};

const OPEX_OF: Record<ExpenseKind, string> = {
  power: 'amenities',
  repairs: 'maintenance',
  consumables: 'consumables',
  rent: 'buildingRent',
  selling: 'advertising',
  other: 'others',
};

/** Adds up the amounts under each key, and leaves out those that come to nothing. */
export function totalsBy(amounts: [key: string, amount: number][]): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const [key, amount] of amounts) {
    if (amount > 0) totals[key] = sumAmounts([totals[key] ?? 0, amount]);
  }
  return totals;
}

const toFourPlaces = (figure: number) => Number(figure.toFixed(4));

/** Every product as one, counted in the unit of the one that earns most. */
function oneProduct({ products, assumptions }: Plan): ReportInputs['productSales'] {
  const rows = products.map(asProduct);
  const salesOf = ({ capacityPerYear, price }: Product) => capacityPerYear * price;
  const [main] = [...rows].sort((a, b) => salesOf(b) - salesOf(a));
  if (!main?.price) return undefined;
  const capacity = sum(rows, salesOf) / main.price;
  const materials = sum(rows, (row) => row.capacityPerYear * row.materialCost);
  const name = rows.flatMap((row) => row.name || []).join(', ');
  return {
    ...(name && { name: name.slice(0, LIMITS.titleLength) }),
    ...(main.unit && { unit: main.unit }),
    salesPrice: main.price,
    purchasePrice: toFourPlaces(materials / capacity),
    salesExpectedPerMonth: toFourPlaces((capacity * entryFor(assumptions.utilisation, 1)) / 1200),
    salesAtFullCapacity: toFourPlaces(capacity / 12),
    // eslint-disable-next-line lingui/no-unlocalized-strings -- a stored value
    salesAtCapacityUnit: 'Month',
  };
}

/** The plan as the report service takes it: a few totals and one product. */
export function toServicePayload({ inputs, details, plan }: Estimate): ReportInputs {
  const { assets, expenses, finance } = plan;
  const first = tradingYear(plan, 1, 1);
  const hasProductRows = Boolean(details.products?.length) || Boolean(details.shop?.length);
  const projectOpex = totalsBy([
    ['purchases', hasProductRows ? 0 : (inputs.projectOpex?.purchases ?? 0)],
    ...first.pay.map(({ amount }): [string, number] => ['salaries', amount / 12]),
    ...expenses.map(({ head, kind }, index): [string, number] => [
      head ?? OPEX_OF[kind],
      (first.expenses[index]?.amount ?? 0) / 12,
    ]),
  ]);
  const loan = {
    ...inputs.loan,
    termInterestRate: finance.rate,
    repaymentTerm: finance.months,
    ownFundsAmount: finance.ownFunds,
  };
  return {
    ...inputs,
    projectCapex: totalsBy([
      ...assets.map((asset): [string, number] => [
        asset.head ?? CAPEX_OF[asset.kind],
        costOf(asset),
      ]),
      ['workingCapital', finance.workingCapital],
    ]),
    projectOpex: Object.keys(projectOpex).length > 0 ? projectOpex : undefined,
    loan: finance.termLoan > 0 ? loan : inputs.loan,
    productSales: hasProductRows ? oneProduct(plan) : inputs.productSales,
  };
}
