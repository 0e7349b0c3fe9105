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
import { crossFieldRule, choice, optionalText, requiredText } from '@/shared/form/rules';
import { optionsOf, type Option } from '@/shared/ui/pickers/option';

export const STATE_OPTIONS = optionsOf(STATES);

export const CAPACITY_PERIODS: Option<'Month' | 'Day'>[] = optionsOf(['Month', 'Day']);

const whole = (least: number, most: number) =>
  optionalFigure(parseCount, 'Enter a whole number, such as 12', least, most);

const quantity = () =>
  optionalFigure(parseQuantity, 'Enter only the number, such as 1,200', 0, LIMITS.units);

/** The rule for each field, by the group that it travels in. */
export const GROUPS = {
  business: {
    name: requiredText('Business name'),
    phoneNumber: contactPhone('Business phone'),
    nature: requiredText('Nature of business', LIMITS.longTextLength),
    industry: choice('Industry', INDUSTRIES),
    entityType: choice('Entity type', ENTITY_TYPES),
    yearsInBusiness: choice('Years in business', YEARS_IN_BUSINESS),
    numberOfEmployees: whole(0, LIMITS.units),
    addressLine1: requiredText('Street'),
    addressLine2: requiredText('Town or city'),
    addressLine3: choice('State', STATE_OPTIONS),
    addressLine4: pincode('PIN code'),
  },
  owner: {
    name: requiredText('Owner’s name'),
    age: whole(0, LIMITS.age),
    gender: z.string(),
    edQualifications: optionalText(),
    phoneNumber: contactPhone('Owner’s phone'),
    addressLine1: optionalText(),
    addressLine2: optionalText(),
    addressLine3: z.string(),
    addressLine4: optionalPincode('PIN code'),
  },
  projectCapex: forEachHead(CAPEX_HEADS, optionalAmount()),
  projectOpex: forEachHead(OPEX_HEADS, optionalAmount()),
  loan: {
    type: z.string(),
    termAmount: optionalAmount(),
    ownFundsAmount: optionalAmount(),
    termInterestRate: optionalFigure(
      parseRate,
      'Rate not clear. Write it like 10.5',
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
    salesAtCapacityUnit: choice('Capacity period', CAPACITY_PERIODS),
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
      'Enter the amount, or untick this expense',
      (values) => !Reflect.get(values.ticked[group], key) || Boolean(values[group][key]),
    ),
  );

const checks = [
  crossFieldRule<ParsedReport>(FIRST_EXPENSE, 'Tick at least one expense', ({ ticked }) =>
    Object.values(ticked.projectCapex).includes(true),
  ),
  ...tickedNeedAmounts('projectCapex'),
  ...tickedNeedAmounts('projectOpex'),
  crossFieldRule<ParsedReport>(
    'loan.moratoriumPeriod',
    `The moratorium must be shorter than the repayment term, which is ${DEFAULTS.termMonths} months if left empty`,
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
