import * as z from 'zod/mini';
import { CAPEX_HEADS, forEachHead, OPEX_HEADS } from '@/domain/projectReport/heads';
import { DEFAULTS, leavesTimeToRepay, type ReportInputs } from '@/domain/projectReport/inputs';
import { GROUPS, type TypedReport } from './reportForm';

type GroupName = keyof typeof GROUPS;

/** Builds every group of the form, a field at a time. */
function mapFields(valueOf: (group: GroupName, field: string, rule: z.ZodMiniType) => unknown) {
  const groups = Object.entries(GROUPS).map(([group, rules]) => {
    const values = Object.entries<z.ZodMiniType>(rules).map(
      ([field, rule]) => [field, valueOf(group as GroupName, field, rule)] as const,
    );
    return [group, Object.fromEntries(values)] as const;
  });
  return Object.fromEntries(groups);
}

const blankGroups = mapFields(() => '') as Pick<TypedReport, GroupName>;

export const BLANK_REPORT: TypedReport = {
  ...blankGroups,
  productSales: {
    ...blankGroups.productSales,
    // eslint-disable-next-line lingui/no-unlocalized-strings -- a stored value
    salesAtCapacityUnit: 'Month',
    capacityDaysPerMonth: String(DEFAULTS.daysPerMonth),
  },
  reportValueInLakhs: 'false',
  ticked: {
    projectCapex: forEachHead(CAPEX_HEADS, false),
    projectOpex: forEachHead(OPEX_HEADS, false),
  },
};

/** Parses a half-filled form. Fields that cannot be parsed yet count as empty. */
export function inputsSoFar(typed: TypedReport): ReportInputs {
  const inputs: ReportInputs = mapFields(
    (group, field, rule) => z.safeParse(rule, Reflect.get(typed[group], field)).data,
  );
  return leavesTimeToRepay(inputs.loan)
    ? inputs
    : { ...inputs, loan: { ...inputs.loan, moratoriumPeriod: undefined } };
}
