// What a plan says as it stands, before anything is calculated.
import { sum } from '../numbers';
import { hasBalanceSheet } from './books';
import type { Purpose } from './kinds';
import type { PartOf, Plan } from './plan';

/** Whether a plan has anything of a project: what is bought, made, paid or borrowed for one. */
export const describesProject = ({ assets, products, staff, expenses, finance }: Plan): boolean =>
  [assets, products, staff, expenses].some((rows) => rows?.length) ||
  Boolean(finance?.workingCapital || finance?.termLoan);

/** Unless she has said otherwise, a business that has a past is growing. */
export function purposeOf(plan: Plan): Purpose {
  const { purpose, business, pastYears = [] } = plan;
  if (purpose === 'cashCredit' || (!purpose && pastYears.some(hasBalanceSheet)))
    return describesProject(plan) ? 'grow' : 'cashCredit';
  const isRunning = pastYears.length > 0 || (business?.yearsInBusiness || '0') !== '0';
  return purpose ?? (isRunning ? 'grow' : 'start');
}

export const isGoods = (row: PartOf<'products'>[number]): boolean =>
  (row.salesPerYear ?? row.marginPct) !== undefined;

/** A year's entry in a list that starts at year 1. The last entry stands for every later year. */
export const entryFor = (byYear: number[], year: number): number =>
  byYear[Math.min(year, byYear.length) - 1] ?? 0;

/** Whether the staff list names everyone. Beside past accounts it has only the project's new people. */
export const listsAllStaff = ({ staff = [], pastYears = [] }: Plan): boolean =>
  staff.length > 0 && staff.every(({ head }) => !head) && !pastYears.some(hasBalanceSheet);

export function headCount(plan: Plan): number | undefined {
  const listed = Math.ceil(sum(plan.staff ?? [], ({ head, count = 1 }) => (head ? 0 : count)));
  const stated = plan.business?.employees;
  if (plan.pastYears?.some(hasBalanceSheet)) return stated === undefined ? stated : stated + listed;
  return listsAllStaff(plan) || listed > (stated ?? 0) ? listed : stated;
}

/** The cost of a plan that states its working capital. */
export const costOfPlan = ({ assets = [], finance }: Plan): number =>
  sum(assets, ({ quantity = 1, rate = 0 }) => quantity * rate) + (finance?.workingCapital ?? 0);

/** The total that was ticked for a month's purchases. */
export const statedPurchases = ({ expenses = [] }: Plan): number =>
  sum(expenses, ({ head, amount = 0 }) =>
    head === 'purchases' ? entryFor([amount].flat(), 1) : 0,
  );

/** The rows of a trade's example that the owner has not checked. */
export const countExamples = ({ assets = [], products = [], staff = [], expenses = [] }: Plan) =>
  [...assets, ...products, ...staff, ...expenses].filter(({ example }) => example).length;

/** Street, town and state on one line. */
export const streetOf = (contact: PartOf<'business' | 'promoter'>): string =>
  [contact.street, contact.town, contact.state].filter(Boolean).join(', ');

export const addressOf = (contact: PartOf<'business' | 'promoter'>): string =>
  [streetOf(contact), contact.pincode].filter(Boolean).join(' – ');

// eslint-disable-next-line lingui/no-unlocalized-strings -- stored values
export const GENDER_NAMES: Partial<Record<string, string>> = { F: 'Female', M: 'Male' };
