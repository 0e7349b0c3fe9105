import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { parseCount, parseQuantity, parseRate } from '@/domain/numbers';
import { CAPEX_HEADS, forEachHead, OPEX_HEADS } from '@/domain/projectReport/heads';
import { DEFAULTS, leavesTimeToRepay, type ReportInputs } from '@/domain/projectReport/inputs';
import { STATES } from '@/domain/states';
import { ENTITY_TYPES, INDUSTRIES, YEARS_IN_BUSINESS } from '@/resources/workorder/businessOptions';
import {
  optionalAmount,
  optionalFigure,
  optionalPincode,
  pincode,
} from '@/shared/form/figureRules';
import { contactPhone } from '@/shared/form/phoneRules';
import { choice, crossFieldRule, optionalText, requiredText } from '@/shared/form/rules';
import type { Option } from '@/shared/ui/pickers/option';

export const CAPACITY_PERIODS: Option<'Month' | 'Day'>[] = [
  { value: 'Month', label: msg`Month` },
  { value: 'Day', label: msg`Day` },
];

const whole = (least: number, most: number) =>
  optionalFigure(parseCount, msg`Enter a whole number, such as 12`, least, most);

const quantity = () =>
  optionalFigure(parseQuantity, msg`Enter only the number, such as 1,200`, 0, LIMITS.units);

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
  projectCapex: forEachHead(CAPEX_HEADS, optionalAmount()),
  projectOpex: forEachHead(OPEX_HEADS, optionalAmount()),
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
    repaymentTerm: whole(1, LIMITS.repaymentMonths),
    moratoriumPeriod: whole(0, LIMITS.repaymentMonths),
  },
  productSales: {
    name: optionalText(),
    unit: optionalText(),
    salesPrice: optionalAmount(),
    purchasePrice: optionalAmount(),
    salesExpectedPerMonth: quantity(),
    currentSalesCapacity: quantity(),
    salesAtFullCapacity: quantity(),
    salesAtCapacityUnit: choice(msg`Capacity period is required`, CAPACITY_PERIODS),
    capacityDaysPerMonth: whole(1, LIMITS.workingDays),
  },
};

const fields = z.object({
  business: z.object(GROUPS.business),
  owner: z.object(GROUPS.owner),
  projectCapex: z.object(GROUPS.projectCapex),
  projectOpex: z.object(GROUPS.projectOpex),
  loan: z.object(GROUPS.loan),
  productSales: z.object(GROUPS.productSales),
  reportValueInLakhs: z.string(),
  /** Which expenses are switched on. This is not sent: one that is off has no amount. */
  ticked: z.object({
    projectCapex: z.object(forEachHead(CAPEX_HEADS, z.boolean())),
    projectOpex: z.object(forEachHead(OPEX_HEADS, z.boolean())),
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
  crossFieldRule<ParsedReport>(FIRST_EXPENSE, msg`Tick at least one expense`, ({ ticked }) =>
    Object.values(ticked.projectCapex).includes(true),
  ),
  ...tickedNeedAmounts('projectCapex'),
  ...tickedNeedAmounts('projectOpex'),
  crossFieldRule<ParsedReport>(
    'loan.moratoriumPeriod',
    msg`The moratorium must be shorter than the repayment term, which is ${{ termMonths: DEFAULTS.termMonths }} months if left empty`,
    ({ loan }) => loan.moratoriumPeriod === undefined || leavesTimeToRepay(loan),
  ),
];

/** Each group with only the fields that hold something. A group with none is left out. */
function withoutEmpty(values: ParsedReport): ReportInputs {
  const groups = Object.keys(GROUPS).flatMap((name) => {
    const group = Object.entries(values[name as keyof typeof GROUPS]);
    const filled = group.filter(([, value]) => value !== undefined && value !== '');
    return filled.length > 0 ? [[name, Object.fromEntries(filled)] as const] : [];
  });
  return {
    ...Object.fromEntries(groups),
    reportValueInLakhs: values.reportValueInLakhs === 'true',
  };
}

export const reportSchema = z.pipe(fields.check(...checks), z.transform(withoutEmpty));
