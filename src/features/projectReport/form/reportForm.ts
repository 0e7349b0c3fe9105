import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { parseUdyam } from '@/domain/identifiers';
import { LIMITS } from '@/domain/limits';
import { parseUnitPrice } from '@/domain/money';
import { parsePercent, parseRate } from '@/domain/numbers';
import { CAPEX_HEADS, recordByHead, OPEX_HEADS } from '@/domain/projectReport/heads';
import { DEFAULTS, leavesTimeToRepay } from '@/domain/projectReport/inputs';
import { REPAYMENTS } from '@/domain/projectReport/kinds';
import { ACTIVITIES, AREAS, CATEGORIES, SCHOOLING } from '@/domain/schemes/applicant';
import { STATES } from '@/domain/states';
import { ENTITY_TYPES, INDUSTRIES, YEARS_IN_BUSINESS } from '@/resources/workorder/businessOptions';
import {
  optionalAmount,
  optionalFigure,
  optionalPincode,
  optionalValue,
  pincode,
} from '@/shared/form/figureRules';
import { contactPhone } from '@/shared/form/phoneRules';
import { choice, crossFieldRule, optionalText, requiredText } from '@/shared/form/rules';
import type { Option } from '@/shared/ui/pickers/option';
import { forEachList } from '../rows/lists';
import { rowsRule } from '../rows/rowList';
import { months, parseEach, percentage, quantity, whole } from './figures';

export const CAPACITY_PERIODS: Option<'Month' | 'Day'>[] = [
  { value: 'Month', label: msg`Month` },
  { value: 'Day', label: msg`Day` },
];

/** The validation rule for each field, grouped as in the API payload. */
export const GROUPS = {
  business: {
    name: requiredText(msg`Business name is required`),
    phoneNumber: contactPhone(msg`Business phone is required`),
    nature: requiredText(msg`Nature of business is required`, LIMITS.longTextLength),
    industry: choice(msg`Industry is required`, INDUSTRIES),
    entityType: choice(msg`Entity type is required`, ENTITY_TYPES),
    yearsInBusiness: choice(msg`Years in business is required`, YEARS_IN_BUSINESS),
    numberOfEmployees: whole(0, LIMITS.units),
    addressLine1: requiredText(msg`Street is required`),
    addressLine2: requiredText(msg`Town or city is required`),
    addressLine3: choice(msg`State is required`, STATES),
    addressLine4: pincode,
  },
  owner: {
    name: requiredText(msg`Owner’s name is required`),
    age: whole(0, LIMITS.age),
    gender: z.string(),
    edQualifications: optionalText(),
    phoneNumber: contactPhone(msg`Owner’s phone is required`),
    addressLine1: optionalText(),
    addressLine2: optionalText(),
    addressLine3: z.string(),
    addressLine4: optionalPincode,
  },
  projectCapex: recordByHead(CAPEX_HEADS, optionalAmount()),
  projectOpex: recordByHead(OPEX_HEADS, optionalAmount()),
  loan: {
    type: z.string(),
    termAmount: optionalAmount(),
    ownFundsAmount: optionalAmount(),
    termInterestRate: optionalFigure(
      parseRate,
      msg`Rate not clear. Write it like 10.5`,
      0,
      LIMITS.interestPct,
    ),
    repaymentTerm: months(1),
    moratoriumPeriod: months(0),
  },
  productSales: {
    name: optionalText(),
    unit: optionalText(),
    salesPrice: optionalAmount(parseUnitPrice),
    purchasePrice: optionalAmount(parseUnitPrice),
    salesExpectedPerMonth: quantity(),
    currentSalesCapacity: quantity(),
    salesAtFullCapacity: quantity(),
    salesAtCapacityUnit: choice(msg`Capacity period is required`, CAPACITY_PERIODS),
    capacityDaysPerMonth: whole(1, LIMITS.workingDays),
  },
};

const optionalChoice = <Value extends string>(options: readonly Option<Value>[]) =>
  z.pipe(
    z.string(),
    z.transform((chosen) => options.find(({ value }) => value === chosen)?.value),
  );

const longText = () => optionalText(LIMITS.longTextLength);

const shareOfCapacity = (typed: string) => {
  const share = parsePercent(typed);
  return share !== null && share >= 0 && share <= 100 ? share : null;
};

/** The rules for what a plan says beyond the payload, apart from its lists. */
export const DETAIL_GROUPS = {
  business: {
    activity: optionalChoice(ACTIVITIES),
    udyam: optionalValue(parseUdyam, msg`Write it like UDYAM-KR-03-0012345`),
    startMonth: z.string(),
  },
  promoter: { experience: longText() },
  scheme: {
    area: optionalChoice(AREAS),
    category: optionalChoice(CATEGORIES),
    schooling: optionalChoice(SCHOOLING),
    specialDistrict: z.boolean(),
  },
  narrative: {
    market: longText(),
    process: longText(),
    licences: longText(),
    schedule: longText(),
    risks: longText(),
    security: longText(),
  },
  assumptions: {
    utilisation: optionalValue(
      (typed) => parseEach(typed.replaceAll('%', '').split(/[,;\s]+/), shareOfCapacity),
      msg`Give each year’s share from 0 to 100, like 50, 60, 70`,
    ),
    priceRise: percentage(-100),
    materialRise: percentage(-100),
    payRise: percentage(-100),
    expenseRise: percentage(-100),
    benefits: percentage(),
    materialDays: quantity(365),
    finishedDays: quantity(365),
    debtorDays: quantity(365),
    creditorDays: quantity(365),
  },
  finance: { cashCredit: optionalAmount(), repayment: optionalChoice(REPAYMENTS) },
};

const details = z.object({
  business: z.object(DETAIL_GROUPS.business),
  promoter: z.object(DETAIL_GROUPS.promoter),
  scheme: z.object(DETAIL_GROUPS.scheme),
  narrative: z.object(DETAIL_GROUPS.narrative),
  assumptions: z.object(DETAIL_GROUPS.assumptions),
  finance: z.object(DETAIL_GROUPS.finance),
  worksOutCapital: z.boolean(),
  ...forEachList(rowsRule),
});

const fields = z.object({
  details,
  business: z.object(GROUPS.business),
  owner: z.object(GROUPS.owner),
  projectCapex: z.object(GROUPS.projectCapex),
  projectOpex: z.object(GROUPS.projectOpex),
  loan: z.object(GROUPS.loan),
  productSales: z.object(GROUPS.productSales),
  reportValueInLakhs: z.string(),
  /** Which expenses are switched on. This is not sent: one that is off has no amount. */
  ticked: z.object({
    projectCapex: z.object(recordByHead(CAPEX_HEADS, z.boolean())),
    projectOpex: z.object(recordByHead(OPEX_HEADS, z.boolean())),
  }),
});

export type TypedReport = z.input<typeof fields>;
type ParsedReport = z.output<typeof fields>;
export type ExpenseGroup = keyof TypedReport['ticked'];

/** Where "tick at least one" is reported: the first checkbox, so that focus goes to the list. */
export const FIRST_EXPENSE = `ticked.projectCapex.${CAPEX_HEADS[0].key}` as const;

const tickedNeedAmounts = (group: ExpenseGroup) =>
  Object.keys(GROUPS[group]).map((key) =>
    crossFieldRule<Record<ExpenseGroup, Record<string, unknown>> & Pick<ParsedReport, 'ticked'>>(
      `${group}.${key}`,
      msg`Enter the amount, or untick this expense`,
      (values) => !Reflect.get(values.ticked[group], key) || Boolean(values[group][key]),
    ),
  );

const checks = [
  crossFieldRule<ParsedReport>(
    FIRST_EXPENSE,
    msg`Tick at least one expense`,
    ({ ticked, details: { assets } }) =>
      // A list with a mistake in it has its own error.
      Object.values(ticked.projectCapex).includes(true) ||
      !Array.isArray(assets) ||
      assets.length > 0,
  ),
  ...tickedNeedAmounts('projectCapex'),
  ...tickedNeedAmounts('projectOpex'),
  crossFieldRule<ParsedReport>(
    'loan.moratoriumPeriod',
    msg`The moratorium must be shorter than the repayment term, which is ${{ termMonths: DEFAULTS.termMonths }} months if left empty`,
    ({ loan }) =>
      // A term that cannot be read has its own message.
      loan.moratoriumPeriod === undefined ||
      !Number.isFinite(loan.repaymentTerm ?? 0) ||
      leavesTimeToRepay(loan),
  ),
];

export const reportSchema = fields.check(...checks);
