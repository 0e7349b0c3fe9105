// Between the form and the plan. They differ only where an owner counts by the month, or states a whole limit.
import { dequal } from 'dequal';
import { formatNumber, formatPrecisely } from '@/domain/numbers';
import { activityOf, INDUSTRY_OF } from '@/domain/projectReport/activity';
import { capacityOf, volumeFrom } from '@/domain/projectReport/capacity';
import { growthOf } from '@/domain/projectReport/completePlan';
import { Per } from '@/domain/projectReport/kinds';
import { limitIn } from '@/domain/projectReport/past';
import type { PartOf, Plan } from '@/domain/projectReport/plan';
import { entryFor, isGoods, purposeOf } from '@/domain/projectReport/planFacts';
import { calculateProject } from '@/domain/projectReport/project';
import { LoanType } from '@/domain/work';
import { LISTS } from '../rows/lists';
import { isBlankRow, readRow, type RowList, type RowValues } from '../rows/rowList';
import { readFields } from './figures';
import { GROUPS, readProduct, restorePlanValues, type Groups, type PlanValues } from './planForm';
import { askedValues, purposeIn } from './purpose';
import { statementIn, toStatementField } from './statementField';

/** The part of year 1's output that is sold, if the owner says that some of it goes into stock. */
const soldShare = ({ finishedDays = 0 }: PartOf<'assumptions'>) => 1 - finishedDays / 365 || 1;

/** The part of a shop's `salesPerYear` that a month of year 1 sells. */
function monthlyShare(assumptions: PartOf<'assumptions'>): number {
  const start =
    growthOf(assumptions) === undefined ? entryFor(assumptions.utilisation ?? [], 1) : 100;
  return ((start / 100 || 1) * soldShare(assumptions)) / 12;
}

const givenOnly = <Parts extends Record<string, object>>(parts: Parts) =>
  Object.fromEntries(
    Object.entries(parts).filter(([, part]) => Object.keys(part).length > 0),
  ) as Partial<Parts>;

/** The plan in a form, even a half-filled one, and the names of the fields that are unclear or lacking. */
function readPlan(typed: PlanValues, groups: Groups) {
  const values = askedValues(typed);
  const [unclear, lacking]: [string[], string[]] = [[], []];
  function group<Group extends keyof Groups>(name: Group) {
    const { fields, issues } = readFields(groups[name], values[name]);
    unclear.push(...issues.map(({ key }) => `${name}.${key}`));
    return fields;
  }
  function rows<Rules extends ReturnType<RowList['rules']>>(
    list: RowList<Rules>,
    read = (row: PlanValues['assets'][number], index: number) => readRow(list, row, index),
  ) {
    return values[list.key].flatMap((row, index) => {
      if (isBlankRow(list, row)) return [];
      const { fields, issues, missing } = read(row, index);
      unclear.push(...issues.map(({ key }) => `${list.key}.${index}.${key}`));
      lacking.push(...missing.map(({ key }) => `${list.key}.${index}.${key}`));
      return [fields];
    });
  }

  const assumptions = group('assumptions');
  const products = rows(LISTS.products, readProduct).map(
    ({ capacity, capacityPer, daysPerMonth, monthlySales, ...product }) => ({
      ...product,
      ...volumeFrom({ capacity, capacityPer, daysPerMonth, monthlySales }, soldShare(assumptions)),
    }),
  );
  const goods = rows(LISTS.goods).map(({ monthlySales = 0, ...row }) => ({
    ...row,
    salesPerYear: monthlySales / monthlyShare(assumptions),
  }));
  const [pastYears, outlook] = [rows(LISTS.pastYears), group('outlook')];
  const { limitSought, ...finance } = group('finance');
  if (limitSought !== undefined)
    finance.cashCredit = Math.max(limitSought - limitIn({ pastYears, outlook }), 0);
  const purpose = purposeIn(values);
  const plan: Plan = {
    ...((values.purpose || pastYears.length > 0) && { purpose }),
    business: group('business'),
    promoter: group('promoter'),
    scheme: group('scheme'),
    narrative: group('narrative'),
    ...givenOnly({
      partners: rows(LISTS.partners),
      holdings: rows(LISTS.holdings),
      guarantor: group('guarantor'),
      outlook,
    }),
    assets: rows(LISTS.assets),
    products: [...products, ...goods],
    staff: rows(LISTS.staff),
    expenses: rows(LISTS.expenses),
    pastYears,
    runningLoans: rows(LISTS.runningLoans),
    assumptions,
    finance,
    amountsInLakhs: values.amountsInLakhs === 'true',
    ...(values.cmaForms && { cmaForms: values.cmaForms === 'true' }),
    ...(values.statement && { statement: statementIn(values.statement) }),
  };
  const uncounted = [...unclear, ...lacking].filter(
    (name) =>
      !/^(business|promoter|narrative|guarantor|partners|holdings)\.|\.(name|role|lender)$/.test(
        name,
      ),
  );
  return { ...calculateProject(plan), unclear, hasUncountedFigures: uncounted.length > 0 };
}

export type Estimate = ReturnType<typeof readPlan>;

/** Several parts of a step ask at once, so a reader remembers its last answer. */
export function planReader(groups: Groups): (values: PlanValues) => Estimate {
  let last: { values: PlanValues; estimate: Estimate } | undefined;
  return (values) => {
    if (!last || !dequal(values, last.values)) {
      // The form changes its values in place.
      const copy = structuredClone(values);
      last = { values: copy, estimate: readPlan(copy, groups) };
    }
    return last.estimate;
  };
}

/** `estimateOf` for a form that asks for no phone number, as a trade's questions do not. */
export const figuresOf = planReader(GROUPS);

/** These may have more places than an amount's two. */
const PRECISE =
  /^(price|materialCost|marginPct|materialsPct|sharePct|utilisation|growth|benefits)$|Rise$|Margin$/;

function toField(key: string, value: unknown, isShare: boolean): unknown {
  if (Array.isArray(value))
    return value.map((each) => toField(key, each, isShare)).join(key === 'amount' ? '; ' : ', ');
  if (typeof value !== 'number') return value;
  if (isShare || PRECISE.test(key)) return formatPrecisely(value);
  return /^(quantity|count|capacity|monthlySales|presentSales)$|Days$/.test(key)
    ? formatPrecisely(Number(value.toFixed(3)))
    : formatNumber(value);
}

const toFields = (fields: object = {}, isShare: (key: string) => boolean = () => false) =>
  Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [key, toField(key, value, isShare(key))]),
  );

export function toRow(row: { basis?: string } | object) {
  const isShare = (key: string) =>
    key === 'amount' && 'basis' in row && row.basis === 'percentOfSales';
  const answer = (value: unknown) => (typeof value === 'boolean' ? (value ? 'yes' : 'no') : value);
  const fields = Object.entries(toFields(row, isShare)).map(([key, value]) => [key, answer(value)]);
  return {
    ...Object.fromEntries(fields),
    example: 'example' in row && row.example ? 'yes' : '',
  } as RowValues;
}

/** The form that gives this plan. What the plan lacks is left empty, for the wizard to ask. */
export function toPlanValues(plan: Plan): PlanValues {
  const { business = {}, scheme = {}, products = [], assumptions = {} } = plan;
  const made = products
    .filter((row) => !isGoods(row))
    .map((row, index) => {
      const capacityPer =
        (index === 0 && row.capacityPer) ||
        (row.capacityPerYear && row.usedAtStart !== 100 ? Per.year : Per.month);
      const output = row.usedAtStart && ((row.capacityPerYear ?? 0) * row.usedAtStart) / 100;
      const monthlySales = output && (output * soldShare(assumptions)) / 12;
      return {
        ...row,
        capacityPer,
        monthlySales,
        capacity: capacityOf(row, index === 0 ? capacityPer : Per.year),
      };
    });
  const goods = products.filter(isGoods).map((row) => ({
    ...row,
    monthlySales: row.salesPerYear
      ? formatNumber(row.salesPerYear * monthlyShare(assumptions))
      : '',
  }));
  const production = activityOf(business) !== 'trading';
  const { finance = {} } = plan;
  const purpose = purposeOf(plan);
  const asksLimit = purpose === 'cashCredit' && finance.cashCredit !== undefined;
  const limitSought = asksLimit ? limitIn(plan) + (finance.cashCredit ?? 0) : undefined;
  return restorePlanValues({
    ...plan,
    purpose: (plan.purpose ?? purpose === 'cashCredit') ? purpose : '',
    outlook: toFields(plan.outlook),
    cmaForms: plan.cmaForms?.toString(),
    statement: toStatementField(plan.statement),
    business: toFields({
      industry: business.activity && INDUSTRY_OF[business.activity],
      ...business,
    }),
    promoter: toFields(plan.promoter),
    guarantor: toFields(plan.guarantor),
    partners: plan.partners?.map(toRow),
    holdings: plan.holdings?.map(toRow),
    scheme: { ...scheme, loanType: scheme.loanType?.replace('PMEGP', LoanType.pmegp) },
    assumptions: toFields(assumptions),
    finance: toFields(
      { ...finance, ...(asksLimit && { cashCredit: undefined, limitSought }) },
      (key) => key === 'rate',
    ),
    assets: plan.assets?.map(toRow),
    staff: plan.staff?.map((row) => toRow({ production, ...row })),
    expenses: plan.expenses?.map(toRow),
    pastYears: plan.pastYears?.map(toRow),
    runningLoans: plan.runningLoans?.map(toRow),
    products: made.map(toRow),
    goods: goods.map(toRow),
    amountsInLakhs: String(plan.amountsInLakhs ?? false),
  });
}
