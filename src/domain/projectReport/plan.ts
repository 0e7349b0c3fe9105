// A plan is everything that a report is made from. Money is in rupees, shares are in per cent, and
// days are calendar days. These schemas also describe the plan file, so their keys cannot change.
import * as z from 'zod/mini';
import { LIMITS } from '../limits';
import { sum } from '../numbers';
import { ACTIVITIES, AREAS, CATEGORIES, oneOf, SCHOOLING } from '../schemes/applicant';
import { CAPEX_HEADS, OPEX_HEADS } from './heads';
import { ASSET_KINDS, EXPENSE_BASES, EXPENSE_KINDS, REPAYMENTS } from './kinds';

const between = (least: number, most: number) => z.number().check(z.gte(least), z.lte(most));
const text = z.string();
const rupees = between(0, LIMITS.rupees);
const units = between(0, LIMITS.units);
const share = between(0, 100);
const rise = between(-100, 100);
const days = between(0, 365);
const months = between(0, LIMITS.repaymentMonths);

/** Set on a row of a model project until the owner has checked it. */
const example = z.optional(z.boolean());

/** The field of the report service's payload that a row was typed in. */
const headOf = <Key extends string>(heads: readonly { key: Key }[]) =>
  z.optional(z.enum(heads.map(({ key }) => key)));

const contact = { phone: text, street: text, town: text, state: text, pincode: text };

export const ROW_SCHEMAS = {
  asset: z.object({
    name: text,
    kind: oneOf(ASSET_KINDS),
    quantity: units,
    rate: rupees,
    head: headOf(CAPEX_HEADS),
    example,
  }),
  product: z.object({
    name: text,
    unit: text,
    capacityPerYear: between(0, LIMITS.units * 12 * LIMITS.workingDays),
    price: rupees,
    materialCost: rupees,
    head: z.optional(z.literal('productSales')),
    example,
  }),
  /** What a shop sells, which it knows by value at full capacity and by margin. */
  shopGoods: z.object({
    name: text,
    salesPerYear: z.number().check(z.gte(0)),
    marginPct: share,
    example,
  }),
  /** `production` says whether their pay is part of the cost of production. */
  staff: z.object({
    role: text,
    count: units,
    monthlyPay: rupees,
    production: z.boolean(),
    head: headOf(OPEX_HEADS),
    example,
  }),
  /** `amount` is a list when the basis is `byYear`. */
  expense: z.object({
    name: text,
    kind: oneOf(EXPENSE_KINDS),
    basis: oneOf(EXPENSE_BASES),
    amount: z.union([rupees, z.array(rupees)]),
    head: headOf(OPEX_HEADS),
    example,
  }),
  pastYear: z.object({ year: text, sales: rupees, profit: between(-LIMITS.rupees, LIMITS.rupees) }),
  runningLoan: z.object({ lender: text, emi: rupees, monthsLeft: months }),
};

export const GROUP_SCHEMAS = {
  business: z.partial(
    z.object({
      ...contact,
      name: text,
      nature: text,
      activity: oneOf(ACTIVITIES),
      entityType: text,
      industry: text,
      yearsInBusiness: text,
      employees: units,
      udyam: text,
      /** Units a month of the first product. It is only printed. */
      presentSales: units,
      /** Such as 2027-04. */
      startMonth: text,
    }),
  ),
  promoter: z.partial(
    z.object({
      ...contact,
      name: text,
      age: between(0, LIMITS.age),
      gender: text,
      education: text,
      experience: text,
    }),
  ),
  scheme: z.partial(
    z.object({
      loanType: text,
      area: oneOf(AREAS),
      category: oneOf(CATEGORIES),
      schooling: oneOf(SCHOOLING),
      specialDistrict: z.boolean(),
    }),
  ),
  narrative: z.partial(
    z.object({
      market: text,
      process: text,
      licences: text,
      schedule: text,
      risks: text,
      security: text,
    }),
  ),
  assumptions: z.object({
    /** The share of capacity used in each year. */
    utilisation: z.array(share),
    /** Each rise is yearly, and compounds from year 2. */
    priceRise: rise,
    materialRise: rise,
    payRise: rise,
    expenseRise: rise,
    /** Added to pay. */
    benefits: share,
    materialDays: days,
    finishedDays: days,
    debtorDays: days,
    creditorDays: days,
  }),
  finance: z.object({
    workingCapital: rupees,
    ownFunds: rupees,
    termLoan: rupees,
    cashCredit: rupees,
    rate: between(0, LIMITS.interestPct),
    /** Includes the moratorium, and must be longer than it. */
    months,
    moratorium: months,
    repayment: oneOf(REPAYMENTS),
  }),
};

type Row<Name extends keyof typeof ROW_SCHEMAS> = z.infer<(typeof ROW_SCHEMAS)[Name]>;
type Group<Name extends keyof typeof GROUP_SCHEMAS> = z.infer<(typeof GROUP_SCHEMAS)[Name]>;

export type Asset = Row<'asset'>;
export type AssetKind = Asset['kind'];
export type Product = Row<'product'>;
export type ShopGoods = Row<'shopGoods'>;
export type Expense = Row<'expense'>;
export type ExpenseKind = Expense['kind'];
export type Finance = Group<'finance'>;
export type Activity = (typeof ACTIVITIES)[number]['value'];

export interface Plan {
  business: Group<'business'> & { activity: Activity };
  promoter: Group<'promoter'>;
  scheme: Group<'scheme'>;
  narrative: Group<'narrative'>;
  assets: Asset[];
  products: (Product | ShopGoods)[];
  staff: Row<'staff'>[];
  expenses: Expense[];
  pastYears: Row<'pastYear'>[];
  runningLoans: Row<'runningLoan'>[];
  assumptions: Group<'assumptions'>;
  finance: Finance;
  amountsInLakhs: boolean;
}

/** A year's entry in a list that starts at year 1. The last entry stands for every later year. */
export const entryFor = (byYear: number[], year: number): number =>
  byYear[Math.min(year, byYear.length) - 1] ?? 0;

/** From 42 of KVIC's project profiles. The rises are equal: see docs/project-report.md. */
export function usualAssumptions(activity: Activity): Plan['assumptions'] {
  const rises = { priceRise: 5, materialRise: 5, payRise: 5, expenseRise: 5, benefits: 0 };
  // prettier-ignore
  return activity === 'service'
    ? { ...rises, utilisation: [60, 70, 80, 90], materialDays: 30, finishedDays: 0, debtorDays: 15, creditorDays: 10 }
    : { ...rises, utilisation: [50, 55, 60, 65, 70], materialDays: 18, finishedDays: 18, debtorDays: 18, creditorDays: 10 };
}

/** How many people are listed. Undefined if none are, or if some pay was given as one total. */
export const headCount = (staff: Partial<Row<'staff'>>[]): number | undefined =>
  staff.length === 0 || staff.some(({ head }) => head)
    ? undefined
    : Math.ceil(sum(staff, ({ count = 1 }) => count));

/** Street, town and state on one line. */
export const streetOf = (contact: Group<'business' | 'promoter'>): string =>
  [contact.street, contact.town, contact.state].filter(Boolean).join(', ');

export const addressOf = (contact: Group<'business' | 'promoter'>): string =>
  [streetOf(contact), contact.pincode].filter(Boolean).join(' – ');
