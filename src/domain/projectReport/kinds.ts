import { msg } from '@lingui/core/macro';

export const ASSET_KINDS = [
  { value: 'land', label: msg`Land` },
  { value: 'building', label: msg`Building or shed` },
  { value: 'machinery', label: msg`Machinery and equipment` },
  { value: 'vehicles', label: msg`Vehicles` },
  { value: 'furniture', label: msg`Furniture and fixtures` },
  { value: 'electrification', label: msg`Electrification` },
  { value: 'computers', label: msg`Computers` },
  { value: 'software', label: msg`Software` },
  { value: 'livestock', label: msg`Livestock` },
  { value: 'deposits', label: msg`Refundable deposits` },
  { value: 'preliminary', label: msg`Preliminary expenses` },
] as const;

export const EXPENSE_KINDS = [
  { value: 'power', label: msg`Power and fuel` },
  { value: 'repairs', label: msg`Repairs` },
  { value: 'consumables', label: msg`Consumables` },
  { value: 'rent', label: msg`Rent` },
  { value: 'selling', label: msg`Selling` },
  { value: 'other', label: msg`Other` },
] as const;

export const EXPENSE_BASES = [
  { value: 'monthly', label: msg`₹ a month` },
  { value: 'monthlyWithOutput', label: msg`₹ a month, growing with sales` },
  { value: 'monthlyAtCapacity', label: msg`₹ a month at full capacity` },
  { value: 'percentOfSales', label: msg`% of sales` },
  { value: 'byYear', label: msg`₹ for each year` },
] as const;

export const PURPOSES = [
  { value: 'start', label: msg`Starting a business` },
  { value: 'grow', label: msg`Growing a running business` },
  { value: 'cashCredit', label: msg`A cash credit: new, renewed or raised` },
] as const;

export type Purpose = (typeof PURPOSES)[number]['value'];

/** Who vouches for a past year's accounts. */
export const BASES = [
  { value: 'audited', label: msg`Audited` },
  { value: 'provisional', label: msg`Provisional` },
  { value: 'selfDeclared', label: msg`Self-declared` },
] as const;

export const HOLDING_KINDS = [
  { value: 'asset', label: msg`I own it` },
  { value: 'debt', label: msg`I owe it` },
] as const;

export const REPAYMENTS = [
  { value: 'principal', label: msg`Equal parts of principal` },
  { value: 'emi', label: msg`Equal monthly payments (EMI)` },
] as const;

// eslint-disable-next-line lingui/no-unlocalized-strings -- stored values
export const Per = { day: 'Day', month: 'Month', year: 'Year' } as const;

export const CAPACITY_PERIODS = [
  { value: Per.month, label: msg`Month` },
  { value: Per.day, label: msg`Day` },
  { value: Per.year, label: msg`Year` },
] as const;
