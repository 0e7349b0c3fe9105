import type { FullPlan } from './completePlan';
import { money, number, percent, price, product, total, type Figure } from './figure';
import { ASSET_KINDS } from './kinds';
import type { AssetKind } from './plan';

/** Preliminary expenses are written off evenly over this many years. */
export const WRITE_OFF_YEARS = 5;

/** In per cent a year: of the cost for preliminary expenses, and otherwise of written-down value. */
export const DEPRECIATION_RATES: Record<AssetKind, number> = {
  land: 0,
  livestock: 0,
  deposits: 0,
  building: 10,
  furniture: 10,
  electrification: 10,
  machinery: 15,
  vehicles: 15,
  computers: 40,
  software: 40,
  preliminary: 100 / WRITE_OFF_YEARS,
};

/** What the assets cost, item by item and by kind. */
export const assetGroupsOf = (assets: FullPlan['assets']) =>
  ASSET_KINDS.flatMap(({ value: kind, label }) => {
    const items = assets
      .filter((asset) => asset.kind === kind)
      .map(({ name, ...asset }) => {
        const [quantity, rate] = [number(asset.quantity), price(asset.rate)];
        return { name, quantity, rate, cost: product([quantity, rate]) };
      });
    return items.length > 0 ? { kind, label, items, cost: total(items.map((i) => i.cost)) } : [];
  });

export type AssetGroup = ReturnType<typeof assetGroupsOf>[number];

/** Where a kind stands on the balance sheet. */
function lineOf(kind: AssetKind) {
  if (kind === 'deposits') return 'otherAssets';
  return kind === 'preliminary' ? kind : 'fixedAssets';
}

/** One year of the assets, each charged for the full year. `before` has last year's values. */
export function assetYear(groups: AssetGroup[], year: number, before: { closing: Figure }[]) {
  const assets = groups.map(({ kind, cost }, index) => {
    const opening = before[index]?.closing ?? cost;
    const base = kind !== 'preliminary' ? opening : year > WRITE_OFF_YEARS ? money(0) : cost;
    const charge = product([base, percent(DEPRECIATION_RATES[kind] / 100)]);
    return { kind, opening, charge, closing: total([opening], [charge]) };
  });
  const totalOf = (part: 'charge' | 'closing', line: ReturnType<typeof lineOf>) =>
    total(assets.flatMap((row) => (lineOf(row.kind) === line ? row[part] : [])));
  return {
    assets,
    depreciation: totalOf('charge', 'fixedAssets'),
    writeOff: totalOf('charge', 'preliminary'),
    fixedAssets: totalOf('closing', 'fixedAssets'),
    preliminary: totalOf('closing', 'preliminary'),
    otherAssets: totalOf('closing', 'otherAssets'),
  };
}
