import { msg } from '@lingui/core/macro';

/** The payload's one-time costs, each with its kind of asset in a plan. Working capital is not an asset. */
export const FIXED_ASSETS = [
  { key: 'land', label: msg`Land`, kind: 'land' },
  { key: 'machinery', label: msg`Machinery and equipment`, kind: 'machinery' },
  { key: 'installation', label: msg`Installation`, kind: 'machinery' },
  { key: 'vehicles', label: msg`Vehicles`, kind: 'vehicles' },
  { key: 'furniture', label: msg`Furniture and fixtures`, kind: 'furniture' },
  { key: 'electrification', label: msg`Electrification`, kind: 'electrification' },
  { key: 'computers', label: msg`Computers`, kind: 'computers' },
  { key: 'softwares', label: msg`Software`, kind: 'software' },
  { key: 'maintenance', label: msg`Initial repairs`, kind: 'preliminary' },
  { key: 'others', label: msg`Other one-time expenses`, kind: 'preliminary' },
] as const;

export const CAPEX_HEADS = [
  ...FIXED_ASSETS,
  { key: 'workingCapital', label: msg`Working capital` },
] as const;

export const SALARIES = { key: 'salaries', label: msg`Salaries and wages` } as const;

/** What it spends each month, apart from materials and pay. */
// prettier-ignore
export const MONTHLY_EXPENSES = [
  { key: 'buildingRent', label: msg`Building rent`, kind: 'rent', followsVolume: false },
  { key: 'amenities', label: msg`Power, water and amenities`, kind: 'power', followsVolume: true },
  { key: 'maintenance', label: msg`Repairs and maintenance`, kind: 'repairs', followsVolume: true },
  { key: 'transportation', label: msg`Transportation`, kind: 'selling', followsVolume: true },
  { key: 'consumables', label: msg`Consumables`, kind: 'consumables', followsVolume: true },
  { key: 'internet', label: msg`Phone and internet`, kind: 'other', followsVolume: false },
  { key: 'advertising', label: msg`Advertising`, kind: 'selling', followsVolume: true },
  { key: 'insurance', label: msg`Insurance`, kind: 'other', followsVolume: false },
  { key: 'others', label: msg`Other monthly expenses`, kind: 'other', followsVolume: true },
] as const;

export const OPEX_HEADS = [
  { key: 'purchases', label: msg`Purchases of materials or stock` },
  SALARIES,
  ...MONTHLY_EXPENSES,
] as const;

export type CapexKey = (typeof CAPEX_HEADS)[number]['key'];

/** An object with the same value under every head's key. */
export const recordByHead = <Key extends string, Value>(
  heads: readonly { key: Key }[],
  value: Value,
) => Object.fromEntries(heads.map(({ key }) => [key, value])) as Record<Key, Value>;
