import { LAKH } from '../money';
import { sum } from '../numbers';

/** Income-tax rates in per cent, without surcharge. Cess is added to each. */
export const TAX = {
  year: '2026-27',
  cess: 4,
  company: 25,
  /** Partnerships, LLPs and any other entity. */
  firm: 30,
  proprietor: { freeUpTo: 12 * LAKH, slabWidth: 4 * LAKH, slabs: [0, 5, 10, 15, 20, 25, 30] },
} as const;

const withCess = (tax: number): number => (tax * (100 + TAX.cess)) / 100;

/** A proprietor's tax before rebate, relief and cess. The last slab has no ceiling. */
export function slabTax(income: number): number {
  const { slabWidth, slabs } = TAX.proprietor;
  return sum([...slabs.entries()], ([index, rate]) => {
    const above = Math.max(income - index * slabWidth, 0);
    return ((index === slabs.length - 1 ? above : Math.min(above, slabWidth)) * rate) / 100;
  });
}

/** Undefined for a proprietorship, which pays by slab. */
export function flatTaxRate(entityType: string | undefined): number | undefined {
  if (entityType === 'Proprietorship') return undefined;
  return withCess(entityType === 'Company' ? TAX.company : TAX.firm);
}

export function incomeTax(entityType: string | undefined, income: number): number {
  const rate = flatTaxRate(entityType);
  if (rate !== undefined) return (income * rate) / 100;
  return withCess(Math.min(slabTax(income), Math.max(income - TAX.proprietor.freeUpTo, 0)));
}
