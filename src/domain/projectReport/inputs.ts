import * as z from 'zod/mini';
import { LIMITS } from '../limits';
import { CAPEX_HEADS, recordByHead, OPEX_HEADS } from './heads';

/** What the calculation takes for a figure that is left out. */
export const DEFAULTS = {
  ratePct: 11,
  termMonths: 60,
  ownFundsPct: 10,
  daysPerMonth: 26,
} as const;

const text = z.string();
const upTo = (most: number) => z.number().check(z.gte(0), z.lte(most));
const rupees = upTo(LIMITS.rupees);
const units = upTo(LIMITS.units);
const months = z.int().check(z.gte(0), z.lte(LIMITS.repaymentMonths));

const group = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.optional(z.partial(z.strictObject(shape)));

const contact = {
  name: text,
  phoneNumber: text,
  addressLine1: text,
  addressLine2: text,
  addressLine3: text,
  addressLine4: text,
};

/** The body of `PUT /generate-dpr`, spelled as on the wire. Any field may be left out. */
export const reportInputsSchema = z.strictObject({
  business: group({
    ...contact,
    nature: text,
    entityType: text,
    industry: text,
    numberOfEmployees: units,
    yearsInBusiness: text,
  }),
  owner: group({ ...contact, age: upTo(LIMITS.age), gender: text, edQualifications: text }),
  projectCapex: group(recordByHead(CAPEX_HEADS, rupees)),
  projectOpex: group(recordByHead(OPEX_HEADS, rupees)),
  loan: group({
    type: text,
    termAmount: rupees,
    termInterestRate: upTo(LIMITS.interestPct),
    repaymentTerm: months.check(z.gte(1)),
    moratoriumPeriod: months,
    ownFundsAmount: rupees,
  }),
  productSales: group({
    name: text,
    unit: text,
    salesExpectedPerMonth: units,
    salesPrice: rupees,
    purchasePrice: rupees,
    currentSalesCapacity: units,
    salesAtFullCapacity: units,
    salesAtCapacityUnit: z.enum(['Month', 'Day']),
    capacityDaysPerMonth: upTo(LIMITS.workingDays),
  }),
  reportValueInLakhs: z.optional(z.boolean()),
});

export type ReportInputs = z.infer<typeof reportInputsSchema>;

/** The term includes the moratorium, so it has to be the longer of the two. */
export const leavesTimeToRepay = (loan: ReportInputs['loan']): boolean =>
  (loan?.moratoriumPeriod ?? 0) < (loan?.repaymentTerm ?? DEFAULTS.termMonths);

// eslint-disable-next-line lingui/no-unlocalized-strings -- a stored value
export const GENDER_NAMES: Partial<Record<string, string>> = { F: 'Female', M: 'Male' };
