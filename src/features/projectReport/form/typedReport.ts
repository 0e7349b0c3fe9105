import { lruMemoize } from '@reduxjs/toolkit';
import { dequal } from 'dequal';
import * as z from 'zod/mini';
import { estimateFrom, type Estimate } from '@/domain/projectReport/estimate';
import type { PlanDetails } from '@/domain/projectReport/planFrom';
import { CAPEX_HEADS, recordByHead, OPEX_HEADS } from '@/domain/projectReport/heads';
import { DEFAULTS, leavesTimeToRepay, type ReportInputs } from '@/domain/projectReport/inputs';
import { restoreValues } from '@/shared/form/wizard/draft';
import { forEachList } from '../rows/lists';
import { blankRow } from '../rows/rowList';
import { DETAIL_GROUPS, GROUPS, type TypedReport } from './reportForm';

type Groups = Record<string, Record<string, z.ZodMiniType>>;

/** Builds every group, a field at a time. An undefined field is left out, as is an empty group. */
function mapFields(
  groups: Groups,
  valueOf: (rule: z.ZodMiniType, group: string, field: string) => unknown,
) {
  const built = Object.entries(groups).flatMap(([group, rules]) => {
    const values = Object.entries(rules)
      .map(([field, rule]) => [field, valueOf(rule, group, field)] as const)
      .filter(([, value]) => value !== undefined);
    return values.length > 0 ? [[group, Object.fromEntries(values)] as const] : [];
  });
  return Object.fromEntries(built);
}

const blankGroups = (groups: Groups) =>
  mapFields(groups, (rule) => (rule.type === 'boolean' ? false : ''));

const blank = blankGroups(GROUPS) as Pick<TypedReport, keyof typeof GROUPS>;

export const BLANK_REPORT: TypedReport = {
  ...blank,
  productSales: {
    ...blank.productSales,
    // eslint-disable-next-line lingui/no-unlocalized-strings -- a stored value
    salesAtCapacityUnit: 'Month',
    capacityDaysPerMonth: String(DEFAULTS.daysPerMonth),
  },
  reportValueInLakhs: 'false',
  ticked: {
    projectCapex: recordByHead(CAPEX_HEADS, false),
    projectOpex: recordByHead(OPEX_HEADS, false),
  },
  details: {
    ...(blankGroups(DETAIL_GROUPS) as Pick<TypedReport['details'], keyof typeof DETAIL_GROUPS>),
    ...forEachList(() => []),
    worksOutCapital: true,
  },
};

/** A whole form from stored values, which may be older, partial or from someone else's file. */
export function restoreReport(stored: unknown): TypedReport {
  const values = restoreValues(BLANK_REPORT, stored);
  const lists = forEachList((list, key) =>
    values.details[key].map((row) => restoreValues({ ...blankRow(list), example: '' }, row)),
  );
  return { ...values, details: { ...values.details, ...lists } };
}

const parseGroups = (groups: Groups, typed: object) =>
  mapFields(groups, (rule, group, field) => {
    const { data } = z.safeParse(rule, Reflect.get(Reflect.get(typed, group) as object, field));
    return data === '' || data === false ? undefined : data;
  });

function estimateOf(typed: TypedReport): Estimate {
  const inputs: ReportInputs = {
    ...parseGroups(GROUPS, typed),
    reportValueInLakhs: typed.reportValueInLakhs === 'true',
  };
  if (!leavesTimeToRepay(inputs.loan)) delete inputs.loan?.moratoriumPeriod;
  const rows = forEachList((list, key) =>
    typed.details[key].flatMap((row) => z.safeParse(list.schema, row).data ?? []),
  );
  const details = { ...parseGroups(DETAIL_GROUPS, typed.details), ...rows } as PlanDetails;
  return estimateFrom(inputs, { ...details, worksOutCapital: typed.details.worksOutCapital });
}

const remembered = lruMemoize(estimateOf, dequal);

/**
 * Calculates a form, even a half-filled one: whatever cannot be read yet counts as empty. Several
 * parts of a step ask at once, so the last answer is remembered.
 */
export const estimateSoFar = (typed: TypedReport): Estimate => remembered(structuredClone(typed));
