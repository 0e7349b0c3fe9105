// Opens what earlier releases stored. Their form followed the service's payload, with lists beside
// it. A plan keeps its sales and costs, so whatever they assumed differently is written into it.
import { englishOf } from '../i18n';
import { parseAmount, parseUnitPrice } from '../money';
import { formatPrecisely, parsePercent, parseQuantity } from '../numbers';
import { activityOf, type Activity } from './activity';
import { periodsInYear } from './capacity';
import { usualAssumptions } from './completePlan';
import { ASSET_HEADS, EXPENSE_HEADS, STAFF_HEADS } from './heads';
import { Per } from './kinds';
import type { Plan } from './plan';
import { costOfPlan, entryFor, isGoods } from './planFacts';

type Fields = Partial<Record<string, string>>;
type OldList = 'assets' | 'staff' | 'expenses' | 'products' | 'shop' | 'pastYears' | 'runningLoans';
type OldGroup = 'business' | 'promoter' | 'scheme' | 'narrative' | 'assumptions' | 'finance';

interface OldForm extends Partial<
  Record<'business' | 'owner' | 'projectCapex' | 'projectOpex' | 'loan' | 'productSales', Fields>
> {
  reportValueInLakhs?: string;
  ticked?: Partial<Record<string, Partial<Record<string, boolean>>>>;
  details?: Partial<Record<OldGroup, Fields> & Record<OldList, Fields[]>> & {
    worksOutCapital?: boolean;
  };
}

const rowsOf = (list: unknown) =>
  Array.isArray(list) ? list.map((row) => Object(row) as Fields) : [];

/** The activity used to be free to contradict the industry. */
const oldActivity = (industry?: string, activity?: string) =>
  (activity || activityOf({ industry })) as Activity;

const shifted = (utilisation: number[], usedAtStart: number) =>
  utilisation.map((share) => Math.min(share + usedAtStart - entryFor(utilisation, 1), 100));

const contactOf = ({ phoneNumber, ...old }: Fields = {}) => ({
  ...old,
  phone: phoneNumber,
  street: old.addressLine1,
  town: old.addressLine2,
  state: old.addressLine3,
  pincode: old.addressLine4,
});

/** The main product's sales used to set every product's volume, unless typed assumptions overruled them. */
function migrateSales({ business, productSales: main = {}, details = {} }: OldForm) {
  const activity = oldActivity(business?.industry, details.business?.activity);
  const usual = usualAssumptions(activity);
  const typed = Object.fromEntries(Object.entries(details.assumptions ?? {}).filter(([, v]) => v));
  const [products, goods] = [rowsOf(details.products), rowsOf(details.shop)];
  const first = {
    name: main.name,
    unit: main.unit,
    price: main.salesPrice,
    materialCost: main.purchasePrice,
    monthlySales: main.salesExpectedPerMonth,
    capacity: main.salesAtFullCapacity,
    capacityPer: main.salesAtCapacityUnit,
    daysPerMonth: main.capacityDaysPerMonth,
  };
  const others = products.map((row): Fields => ({ ...row, capacity: row.capacityPerYear }));

  const figure = (text = '') => parseQuantity(text) ?? 0;
  const expected = figure(first.monthlySales) * 12;
  const period = {
    capacityPer: first.capacityPer === Per.day ? Per.day : Per.month,
    daysPerMonth: figure(first.daysPerMonth) || undefined,
  } as const;
  const capacity = figure(first.capacity) * periodsInYear(period);
  const isAlone = products.length + goods.length === 0;
  const start =
    expected && (capacity || isAlone) ? (100 * expected) / Math.max(capacity, expected) : 0;
  const utilisation = start ? shifted(usual.utilisation, start) : usual.utilisation;
  const finishedDays = expected || products.length === 0 ? 0 : usual.finishedDays;

  const hasSales = !isAlone || expected + capacity > 0;
  const isAsToday = activity === activityOf({ industry: business?.industry, activity });
  const setsVolume =
    goods.length > 0 || activity === 'trading' || !isAsToday || (start > 0 && !isAlone);
  const kept = {
    ...(isAsToday
      ? {}
      : Object.fromEntries(Object.entries(usual).map(([key, value]) => [key, String(value)]))),
    ...(setsVolume && { utilisation: utilisation.map(formatPrecisely).join(', ') }),
    ...((setsVolume || !expected || !isAlone) && { finishedDays: String(finishedDays) }),
  };
  const assumptions: Fields = { ...(hasSales && kept), ...typed };

  if (expected > capacity && capacity > 0)
    Object.assign(first, { capacity: first.monthlySales, capacityPer: Per.month });
  if (expected && (typed.utilisation ?? typed.finishedDays ?? (!capacity && !isAlone))) {
    // Its volume came from the assumptions, so they go on giving it.
    assumptions.utilisation ??= utilisation.map(formatPrecisely).join(', ');
    assumptions.finishedDays ??= '0';
    const share = parsePercent(assumptions.utilisation.trim().split(/[,;\s%]+/)[0] ?? '') || 100;
    const yearly = {
      capacity: formatPrecisely(Number(((100 * expected) / share).toFixed(3))),
      capacityPer: Per.year,
    };
    Object.assign(first, { monthlySales: '' }, !capacity && yearly);
  }
  return { products: [first, ...others], goods, assumptions, activity };
}

/** Versions 1 and 2 of a stored form. In version 1, working capital that was not ticked was nil. */
export function migrateForm(stored: object, worksOutCapital = true) {
  const old = stored as OldForm;
  const { business = {}, owner = {}, loan = {}, details = {}, productSales } = old;
  const { activity, ...sales } = migrateSales(old);
  const totals = <Head extends { head: string; label: Parameters<typeof englishOf>[0] }>(
    group: 'projectCapex' | 'projectOpex',
    heads: readonly Head[],
    rowOf: (name: string, amount: string) => Fields,
  ) =>
    heads.flatMap(({ label, ...fields }) => {
      const amount = old[group]?.[fields.head] ?? '';
      const isTicked = old.ticked?.[group]?.[fields.head] ?? false;
      return amount || isTicked ? { ...fields, ...rowOf(englishOf(label), amount) } : [];
    });
  const assets = totals('projectCapex', ASSET_HEADS, (name, rate) => ({ name, rate }));
  const isCapitalNil = details.worksOutCapital === false || (!worksOutCapital && assets.length > 0);
  const production = activity === 'trading' ? 'no' : 'yes';
  return {
    ...sales,
    business: {
      ...contactOf(business),
      ...details.business,
      employees: business.numberOfEmployees,
      presentSales: productSales?.currentSalesCapacity,
    },
    promoter: { ...contactOf(owner), ...details.promoter, education: owner.edQualifications },
    scheme: { ...details.scheme, loanType: loan.type },
    narrative: details.narrative,
    assets: [...assets, ...rowsOf(details.assets)],
    staff: [
      ...totals('projectOpex', STAFF_HEADS, (role, monthlyPay) => ({
        role,
        monthlyPay,
        production,
      })),
      ...rowsOf(details.staff),
    ],
    expenses: [
      ...totals('projectOpex', EXPENSE_HEADS, (name, amount) => ({ name, amount })),
      ...rowsOf(details.expenses),
    ],
    pastYears: details.pastYears,
    runningLoans: details.runningLoans,
    finance: {
      ...details.finance,
      workingCapital: old.projectCapex?.workingCapital || (isCapitalNil ? '0' : ''),
      // An empty amount meant no loan. It now means the usual one, when a kind of loan is named.
      termLoan:
        loan.termAmount || (loan.type && sales.products.some((row) => row.price) ? '0' : ''),
      ownFunds: loan.ownFundsAmount,
      rate: loan.termInterestRate,
      months: loan.repaymentTerm,
      moratorium: loan.moratoriumPeriod,
    },
    amountsInLakhs: old.reportValueInLakhs,
  };
}

/** A visitor never typed her loan, so it follows today's defaults. */
export function migrateVisitorForm(stored: object) {
  const values = migrateForm(stored);
  return { ...values, finance: { ...values.finance, termLoan: '' } };
}

/** The funds that the form left empty and that the file still has as they were worked out. */
function workedOutIn(plan: Plan, { loan = {}, details = {} }: OldForm) {
  const { workingCapital = 0, ownFunds = 0, termLoan = 0, cashCredit = 0 } = plan.finance ?? {};
  const cost = costOfPlan(plan);
  const isNear = (a: number, b: number) => Math.abs(a - b) <= 1;
  const usualOwn = [cost - cashCredit, ...[5, 6, 7, 8, 9, 10].map((share) => (cost * share) / 100)];
  const usualCredit = Math.min(Math.max(cost - ownFunds - termLoan, 0), workingCapital);
  return {
    ...(!loan.ownFundsAmount && usualOwn.some((own) => isNear(own, ownFunds)) && { ownFunds }),
    ...(!details.finance?.cashCredit && isNear(usualCredit, cashCredit) && { cashCredit }),
  };
}

/** Half-typed rows were only in the form's copy. They open with the figures that can be read. */
function unfinishedIn(plan: Plan, wizard: OldForm): Plan {
  const form = migrateForm(wizard);
  const rupees = (text = '') => parseUnitPrice(text) ?? undefined;
  const lacking = (rows: Fields[] = [], ...figures: string[]) =>
    rowsOf(rows).filter(
      (row) =>
        (row.name || row.role || row.lender || row.year) &&
        figures.some((key) => !/\d/.test(row[key] ?? '')),
    );
  const [main = {}, ...others]: Fields[] = form.products;
  const hasVolume = Boolean(main.capacity || main.monthlySales);
  const purchases = form.expenses.filter((row: Fields) => row.head === 'purchases');
  const lists = {
    assets: lacking(form.assets, 'rate').map(({ name }) => ({ name })),
    staff: lacking(form.staff, 'monthlyPay').map(({ role }) => ({ role })),
    expenses: [
      ...lacking(form.expenses, 'amount').map(({ name }) => ({ name })),
      ...purchases.map((row: Fields) => ({
        head: 'purchases' as const,
        name: row.name,
        amount: parseAmount(row.amount ?? '') ?? 0,
      })),
    ],
    products: [
      ...[
        ...(!hasVolume && (main.name || main.price) ? [main] : []),
        ...lacking(others, 'capacity', 'price', 'materialCost'),
      ].map((row) => ({
        name: row.name,
        unit: row.unit,
        price: rupees(row.price),
        materialCost: rupees(row.materialCost),
      })),
      ...lacking(form.goods, 'monthlySales', 'marginPct').map(({ name }) => ({ name })),
    ],
    pastYears: lacking(form.pastYears, 'sales', 'profit').map(({ year }) => ({ year })),
    runningLoans: lacking(form.runningLoans, 'emi', 'monthsLeft').map(({ lender, emi }) => ({
      lender,
      emi: rupees(emi),
    })),
  };
  const joined = Object.entries(lists).map(([key, rows]) => [
    key,
    [...(plan[key as keyof typeof lists] ?? []), ...rows],
  ]);
  return Object.fromEntries(joined) as Plan;
}

/** Version 1 of the plan file. `wizard` is the copy of the form that it held. */
export function migratePlanFile(plan: Plan, wizard: unknown) {
  const { business = {}, products = [], finance = {} } = plan;
  const activity = oldActivity(business.industry, business.activity);
  const { utilisation: usualShares, ...usual } = usualAssumptions(activity);
  const { utilisation = usualShares, ...stated } = plan.assumptions ?? {};
  const isAsToday = activity === activityOf(business);
  const start = entryFor(utilisation, 1);
  const assumptions = { ...usual, ...stated };
  const isShop = activity === 'trading' || products.some(isGoods);
  const isOwnSeries =
    products.length === 1 &&
    !isShop &&
    isAsToday &&
    assumptions.finishedDays === 0 &&
    shifted(usualShares, start).join() === utilisation.join();
  const migrated: Plan = {
    ...plan,
    products: isOwnSeries ? products.map((row) => ({ ...row, usedAtStart: start })) : products,
    expenses: plan.expenses?.map((row) =>
      row.head && row.basis === 'monthlyAtCapacity' && typeof row.amount === 'number'
        ? { ...row, basis: 'monthlyWithOutput', amount: (row.amount * start) / 100 }
        : row,
    ),
    assumptions: isOwnSeries ? assumptions : { ...assumptions, utilisation },
    finance: { termLoan: 0, ...finance },
  };
  if (!wizard) return migrated;
  return { ...migrated, ...unfinishedIn(migrated, wizard), workedOut: workedOutIn(plan, wizard) };
}
