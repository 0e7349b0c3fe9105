// A plan is everything that a report is made from. Money is in rupees, shares are in per cent, and
// days are calendar days. These schemas also describe the plan file, so their keys cannot change.
import * as z from 'zod/mini';
import { LIMITS } from '../limits';
import { ACTIVITIES, AREAS, CATEGORIES, COVERAGE, oneOf, SCHOOLING } from '../schemes/applicant';
import { summarySchema } from '../statement/summary';
import { forEachLine, mayBeNegative } from './books';
import { ASSET_HEADS, EXPENSE_HEADS, STAFF_HEADS } from './heads';
import {
  ASSET_KINDS,
  BASES,
  CAPACITY_PERIODS,
  EXPENSE_BASES,
  EXPENSE_KINDS,
  HOLDING_KINDS,
  PURPOSES,
  REPAYMENTS,
} from './kinds';

const between = (least: number, most: number) => z.number().check(z.gte(least), z.lte(most));
const text = z.string();
const flag = z.boolean();
const rupees = between(0, LIMITS.rupees);
const signedRupees = between(-LIMITS.rupees, LIMITS.rupees);
const interest = between(0, LIMITS.interestPct);
const units = between(0, LIMITS.units);
const share = between(0, 100);
const rise = between(-100, 100);
const days = between(0, 365);
const months = between(0, LIMITS.repaymentMonths);

const group = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.partial(z.object(shape));

/** Ticked totals come on top of a list's limit. */
const listOf = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.array(group({ ...shape, example: flag })).check(
    z.refine((rows) => {
      const totals = Math.min(rows.filter((row) => 'head' in row).length, ASSET_HEADS.length);
      return rows.length - totals <= LIMITS.planRows;
    }),
  );

const headOf = <Head extends string>(heads: readonly { head: Head }[]) =>
  z.enum(heads.map(({ head }) => head));

const contact = { name: text, phone: text, street: text, town: text, state: text, pincode: text };

export const planSchema = group({
  purpose: oneOf(PURPOSES),
  business: group({
    ...contact,
    nature: text,
    /** The id of the trade that the plan began from. */
    trade: text,
    industry: text,
    activity: oneOf(ACTIVITIES),
    entityType: text,
    yearsInBusiness: text,
    employees: units,
    udyam: text,
    gstin: text,
    /** Units a month of the first product. It is only printed. */
    presentSales: units,
    /** Such as 2027-04. */
    startMonth: text,
  }),
  promoter: group({
    ...contact,
    age: between(0, LIMITS.age),
    gender: text,
    education: text,
    experience: text,
    training: text,
  }),
  /** Or directors. */
  partners: listOf({ name: text, sharePct: share }),
  /** The promoter's own assets and debts, outside the business. */
  holdings: listOf({ name: text, kind: oneOf(HOLDING_KINDS), amount: rupees }),
  guarantor: group({ name: text, relation: text, phone: text, netWorth: rupees }),
  scheme: group({
    loanType: text,
    area: oneOf(AREAS),
    category: oneOf(CATEGORIES),
    schooling: oneOf(SCHOOLING),
    specialDistrict: flag,
    alliedToFarming: flag,
    tradeUnderPmegp: oneOf(COVERAGE),
  }),
  narrative: group({
    market: text,
    process: text,
    licences: text,
    schedule: text,
    risks: text,
    security: text,
    useOfFunds: text,
    suppliers: text,
    preparedBy: text,
  }),
  assets: listOf({
    name: text,
    kind: oneOf(ASSET_KINDS),
    quantity: units,
    rate: rupees,
    head: headOf(ASSET_HEADS),
  }),
  products: listOf({
    name: text,
    unit: text,
    capacityPerYear: between(0, LIMITS.units * 12 * LIMITS.workingDays),
    /** Its own share of capacity in year 1. */
    usedAtStart: share,
    price: rupees,
    materialCost: rupees,
    /** How the owner counts its capacity. */
    capacityPer: oneOf(CAPACITY_PERIODS),
    daysPerMonth: between(1, LIMITS.workingDays),
    /** Goods that are resold have these two in place of the figures above. */
    salesPerYear: z.number().check(z.gte(0)),
    marginPct: share,
  }),
  staff: listOf({
    role: text,
    count: units,
    monthlyPay: rupees,
    /** Whether their pay is part of the cost of production. */
    production: flag,
    head: headOf(STAFF_HEADS),
  }),
  expenses: listOf({
    name: text,
    kind: oneOf(EXPENSE_KINDS),
    basis: oneOf(EXPENSE_BASES),
    /** A list when the basis is `byYear`. */
    amount: z.union([rupees, z.array(rupees)]),
    head: headOf(EXPENSE_HEADS),
  }),
  pastYears: listOf({
    year: text,
    basis: oneOf(BASES),
    ...forEachLine((line) => (mayBeNegative(line) ? signedRupees : rupees)),
  }),
  runningLoans: listOf({
    lender: text,
    emi: rupees,
    /** A loan that is on the last balance sheet has these two, and any other has the next two. */
    balance: rupees,
    rate: interest,
    monthsLeft: months,
    paidFromOtherIncome: flag,
  }),
  /** How a running business goes on. What is left out stays as in its last accounts. */
  outlook: group({
    /** Of sales, for each year after the accounts. */
    growth: z.array(rise),
    /** The present cash credit limit, and who gives it. */
    limitNow: rupees,
    lender: text,
    drawings: rupees,
    materialsPct: share,
    stockDays: between(0, LIMITS.stockDays),
    debtorDays: days,
    creditorDays: days,
  }),
  assumptions: group({
    /** The share of capacity used in each year. */
    utilisation: z.array(share),
    /** Of a shop's volume. It is yearly, like each rise, and compounds from year 2. */
    growth: rise,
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
    /** What a bank holds back when it works out drawing power. */
    stockMargin: share,
    debtorMargin: share,
  }),
  finance: group({
    workingCapital: rupees,
    ownFunds: rupees,
    termLoan: rupees,
    /** New money, on top of any present limit. */
    cashCredit: rupees,
    rate: interest,
    /** Includes the moratorium, and must be longer than it. */
    months,
    moratorium: months,
    repayment: oneOf(REPAYMENTS),
  }),
  amountsInLakhs: flag,
  /** Whether the report has the CMA forms. By default it has them when there are past accounts. */
  cmaForms: flag,
  /** The report has this as an annex. */
  statement: summarySchema,
});

/** A plan as its owner states it. Anything may be missing. */
export type Plan = z.infer<typeof planSchema>;

export type PartOf<Key extends keyof Plan> = NonNullable<Plan[Key]>;
export type AssetKind = (typeof ASSET_KINDS)[number]['value'];
export type Finance = Required<PartOf<'finance'>>;
