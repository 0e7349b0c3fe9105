// What the calculation takes. Money is in rupees, shares are in per cent, and days are calendar days.

export type Activity = 'manufacturing' | 'service' | 'trading';

export type AssetKind =
  | 'land'
  | 'building'
  | 'machinery'
  | 'vehicles'
  | 'furniture'
  | 'electrification'
  | 'computers'
  | 'software'
  | 'livestock'
  | 'preliminary';

export interface Asset {
  name: string;
  kind: AssetKind;
  quantity: number;
  rate: number;
}

export interface Product {
  name: string;
  unit: string;
  capacityPerYear: number;
  price: number;
  materialCost: number;
}

/** What a shop sells, which it knows by value and margin instead of by the unit. */
export interface ShopGoods {
  name: string;
  /** At full capacity. */
  salesPerYear: number;
  marginPct: number;
}

interface Staff {
  role: string;
  count: number;
  monthlyPay: number;
  /** Whether their pay is part of the cost of production. */
  production: boolean;
}

export type ExpenseKind = 'power' | 'repairs' | 'consumables' | 'rent' | 'selling' | 'other';

export type Expense = { name: string; kind: ExpenseKind } & (
  | { basis: 'monthly' | 'monthlyAtCapacity' | 'percentOfSales'; amount: number }
  | { basis: 'byYear'; amount: number[] }
);

export interface Assumptions {
  /** The share of capacity used in each year. */
  utilisation: number[];
  /** Each rise is yearly, and compounds from year 2. */
  priceRise: number;
  materialRise: number;
  payRise: number;
  expenseRise: number;
  /** Added to pay. */
  benefits: number;
  materialDays: number;
  finishedDays: number;
  debtorDays: number;
  creditorDays: number;
}

export interface Finance {
  workingCapital: number;
  ownFunds: number;
  termLoan: number;
  cashCredit: number;
  rate: number;
  /** Includes the moratorium, and must be longer than it. */
  months: number;
  moratorium: number;
  /** Equal parts of principal, or equal payments. */
  repayment: 'principal' | 'emi';
}

export interface Plan {
  business: { name?: string; nature?: string; activity: Activity; entityType?: string };
  assets: Asset[];
  products: (Product | ShopGoods)[];
  staff: Staff[];
  expenses: Expense[];
  assumptions: Assumptions;
  finance: Finance;
}

/** A year's entry in a list that starts at year 1. The last entry stands for every later year. */
export const entryFor = (byYear: number[], year: number): number =>
  byYear[Math.min(year, byYear.length) - 1] ?? 0;

/** From 42 of KVIC's project profiles. The rises are equal: see docs/project-report.md. */
export function usualAssumptions(activity: Activity): Assumptions {
  const rises = { priceRise: 5, materialRise: 5, payRise: 5, expenseRise: 5, benefits: 0 };
  // prettier-ignore
  return activity === 'service'
    ? { ...rises, utilisation: [60, 70, 80, 90], materialDays: 30, finishedDays: 0, debtorDays: 15, creditorDays: 10 }
    : { ...rises, utilisation: [50, 55, 60, 65, 70], materialDays: 18, finishedDays: 18, debtorDays: 18, creditorDays: 10 };
}
