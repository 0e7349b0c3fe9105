/**
 * What a project spends once. `wdvRate` is the yearly depreciation on written-down value, in per
 * cent; `writeOffYears` spreads a cost evenly instead. Working capital is not an asset of either kind.
 */
export const FIXED_ASSETS = [
  { key: 'land', label: 'Land', wdvRate: 0 },
  { key: 'machinery', label: 'Machinery and equipment', wdvRate: 15 },
  { key: 'installation', label: 'Installation', wdvRate: 15 },
  { key: 'vehicles', label: 'Vehicles', wdvRate: 15 },
  { key: 'furniture', label: 'Furniture and fixtures', wdvRate: 10 },
  { key: 'electrification', label: 'Electrification', wdvRate: 10 },
  { key: 'computers', label: 'Computers', wdvRate: 40 },
  { key: 'softwares', label: 'Software', wdvRate: 40 },
  { key: 'maintenance', label: 'Initial repairs', writeOffYears: 5 },
  { key: 'others', label: 'Other one-time expenses', writeOffYears: 5 },
] as const;

export const CAPEX_HEADS = [
  ...FIXED_ASSETS,
  { key: 'workingCapital', label: 'Working capital' },
] as const;

/** What it spends each month, apart from materials. `variable` is the share that follows volume. */
export const RUNNING_COSTS = [
  { key: 'salaries', label: 'Salaries and wages', variable: 0.6 },
  { key: 'buildingRent', label: 'Building rent', variable: 0 },
  { key: 'amenities', label: 'Power, water and amenities', variable: 0.85 },
  { key: 'maintenance', label: 'Repairs and maintenance', variable: 1 },
  { key: 'transportation', label: 'Transportation', variable: 1 },
  { key: 'consumables', label: 'Consumables', variable: 1 },
  { key: 'internet', label: 'Phone and internet', variable: 0 },
  { key: 'advertising', label: 'Advertising', variable: 0.8 },
  { key: 'insurance', label: 'Insurance', variable: 0 },
  { key: 'others', label: 'Other monthly expenses', variable: 0.8 },
] as const;

export const OPEX_HEADS = [
  { key: 'purchases', label: 'Purchases of materials or stock' },
  ...RUNNING_COSTS,
] as const;

export type CapexKey = (typeof CAPEX_HEADS)[number]['key'];

/** An object with the same value under every head's key. */
export const forEachHead = <Key extends string, Value>(
  heads: readonly { key: Key }[],
  value: Value,
) => Object.fromEntries(heads.map(({ key }) => [key, value])) as Record<Key, Value>;
