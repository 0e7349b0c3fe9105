import { msg } from '@lingui/core/macro';

/**
 * A project's one-time costs. `wdvRate` is the yearly depreciation on written-down value, in per
 * cent; `writeOffYears` spreads a cost evenly instead. Working capital is not an asset of either
 * kind.
 */
export const FIXED_ASSETS = [
  { key: 'land', label: msg`Land`, wdvRate: 0 },
  { key: 'machinery', label: msg`Machinery and equipment`, wdvRate: 15 },
  { key: 'installation', label: msg`Installation`, wdvRate: 15 },
  { key: 'vehicles', label: msg`Vehicles`, wdvRate: 15 },
  { key: 'furniture', label: msg`Furniture and fixtures`, wdvRate: 10 },
  { key: 'electrification', label: msg`Electrification`, wdvRate: 10 },
  { key: 'computers', label: msg`Computers`, wdvRate: 40 },
  { key: 'softwares', label: msg`Software`, wdvRate: 40 },
  { key: 'maintenance', label: msg`Initial repairs`, writeOffYears: 5 },
  { key: 'others', label: msg`Other one-time expenses`, writeOffYears: 5 },
] as const;

export const CAPEX_HEADS = [
  ...FIXED_ASSETS,
  { key: 'workingCapital', label: msg`Working capital` },
] as const;

/** What it spends each month, apart from materials. `variable` is the share that follows volume. */
export const RUNNING_COSTS = [
  { key: 'salaries', label: msg`Salaries and wages`, variable: 0.6 },
  { key: 'buildingRent', label: msg`Building rent`, variable: 0 },
  { key: 'amenities', label: msg`Power, water and amenities`, variable: 0.85 },
  { key: 'maintenance', label: msg`Repairs and maintenance`, variable: 1 },
  { key: 'transportation', label: msg`Transportation`, variable: 1 },
  { key: 'consumables', label: msg`Consumables`, variable: 1 },
  { key: 'internet', label: msg`Phone and internet`, variable: 0 },
  { key: 'advertising', label: msg`Advertising`, variable: 0.8 },
  { key: 'insurance', label: msg`Insurance`, variable: 0 },
  { key: 'others', label: msg`Other monthly expenses`, variable: 0.8 },
] as const;

export const OPEX_HEADS = [
  { key: 'purchases', label: msg`Purchases of materials or stock` },
  ...RUNNING_COSTS,
] as const;

export type CapexKey = (typeof CAPEX_HEADS)[number]['key'];

/** An object with the same value under every head's key. */
export const forEachHead = <Key extends string, Value>(
  heads: readonly { key: Key }[],
  value: Value,
) => Object.fromEntries(heads.map(({ key }) => [key, value])) as Record<Key, Value>;
