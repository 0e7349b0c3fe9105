// The report service's payload has one product and a few totals. Nothing else knows its keys.
import * as z from 'zod/mini';
import { englishOf } from '../i18n';
import { LIMITS } from '../limits';
import { totalsBy } from '../money';
import { sum } from '../numbers';
import { capacityOf, volumeFrom, WORKING_DAYS } from './capacity';
import { ASSET_HEADS, EXPENSE_HEADS, STAFF_HEADS } from './heads';
import { Per } from './kinds';
import type { PartOf, Plan } from './plan';
import { headCount, statedPurchases } from './planFacts';
import { monthlyPurchases, type Project } from './project';

const text = z.string();
const upTo = (most: number) => z.number().check(z.gte(0), z.lte(most));
const [rupees, units] = [upTo(LIMITS.rupees), upTo(LIMITS.units)];
const months = z.int().check(z.gte(0), z.lte(LIMITS.repaymentMonths));

const group = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.optional(z.partial(z.strictObject(shape)));
const amounts = (...heads: { head: string }[]) =>
  z.optional(z.partialRecord(z.enum(heads.map(({ head }) => head)), rupees));

// prettier-ignore
const contact = { name: text, phoneNumber: text, addressLine1: text, addressLine2: text, addressLine3: text, addressLine4: text };

/** The body of `PUT /generate-dpr`, spelled as on the wire. Any field may be left out. */
// prettier-ignore
export const payloadSchema = z.strictObject({
  business: group({ ...contact, nature: text, entityType: text, industry: text, numberOfEmployees: units, yearsInBusiness: text }),
  owner: group({ ...contact, age: upTo(LIMITS.age), gender: text, edQualifications: text }),
  projectCapex: amounts(...ASSET_HEADS, { head: 'workingCapital' }),
  projectOpex: amounts(...EXPENSE_HEADS, ...STAFF_HEADS),
  loan: group({
    type: text, termAmount: rupees, ownFundsAmount: rupees, termInterestRate: upTo(LIMITS.interestPct),
    repaymentTerm: months.check(z.gte(1)), moratoriumPeriod: months,
  }),
  productSales: group({
    name: text, unit: text, salesPrice: rupees, purchasePrice: rupees, salesExpectedPerMonth: units, currentSalesCapacity: units,
    salesAtFullCapacity: units, salesAtCapacityUnit: z.enum([Per.month, Per.day]), capacityDaysPerMonth: upTo(LIMITS.workingDays),
  }),
  reportValueInLakhs: z.optional(z.boolean()),
});

export type Payload = z.infer<typeof payloadSchema>;

/** Where a listed row goes when no total has its kind's name. */
// prettier-ignore
const HEAD_OF: Partial<Record<string, string>> = {
  software: 'softwares', building: 'others', livestock: 'others', deposits: 'others', preliminary: 'others',
  power: 'amenities', repairs: 'maintenance', rent: 'buildingRent', selling: 'advertising', other: 'others',
};

const headOf = ({ head, kind = 'other' }: { head?: string; kind?: string }) =>
  head ?? HEAD_OF[kind] ?? kind;

/** Leaves out what is undefined, and the whole group if that is everything. */
function nonEmpty<Group extends object>(fields: Group): Group | undefined {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== '');
  return given.length > 0 ? (Object.fromEntries(given) as Group) : undefined;
}

const toContact = ({ name, phone, street, town, state, pincode }: PartOf<'promoter'>) => ({
  name,
  phoneNumber: phone,
  addressLine1: street,
  addressLine2: town,
  addressLine3: state,
  addressLine4: pincode,
});

const toFourPlaces = (figure: number) => Number(figure.toFixed(4)) || undefined;

/** Every product as one, counted in the unit of the one that earns most. */
function toOneProduct({ stated, plan: { products }, accounts }: Project) {
  const first = accounts.first.project;
  const earned = (row: (typeof products)[number]) => row.capacityPerYear * row.price;
  const [main] = [...products].sort((a, b) => earned(b) - earned(a));
  const { price = 0, unit } = main ?? {};
  const output = sum(products, (row) => (earned(row) * row.usedAtStart) / 100) / price;
  const [only = {}] = products.length === 1 ? (stated.products ?? []) : [];
  const isDaily = only.capacityPer === Per.day;
  const capacity =
    products.length === 1
      ? capacityOf(only, isDaily ? Per.day : Per.month)
      : sum(products, earned) / price / 12;
  return {
    name: products
      .flatMap(({ name }) => name || [])
      .join(', ')
      .slice(0, LIMITS.titleLength),
    unit: main?.isResold ? '₹' : unit,
    salesPrice: price || undefined,
    purchasePrice: toFourPlaces(first.materials.value / output),
    salesExpectedPerMonth: toFourPlaces(output / 12),
    currentSalesCapacity: stated.business?.presentSales,
    salesAtFullCapacity: toFourPlaces(capacity ?? 0),
    salesAtCapacityUnit: isDaily ? Per.day : Per.month,
    capacityDaysPerMonth: only.daysPerMonth ?? WORKING_DAYS,
  };
}

/** The plan as the report service takes it. It knows of a project only, and of no past. */
export function toPayload(project: Project): Payload {
  const { stated, plan, finance } = project;
  const { business, promoter } = plan;
  const { nature, entityType, industry, yearsInBusiness } = business;
  const first = project.accounts.first.project;
  const hasLoan = finance.termLoan > 0;
  return {
    business: nonEmpty({
      ...toContact(business),
      nature,
      entityType,
      industry,
      yearsInBusiness,
      numberOfEmployees: headCount(stated),
    }),
    owner: nonEmpty({
      ...toContact(promoter),
      age: promoter.age,
      gender: promoter.gender,
      edQualifications: promoter.education,
    }),
    projectCapex: totalsBy([
      ...plan.assets.map((row) => [headOf(row), row.quantity * row.rate] as const),
      ['workingCapital', finance.workingCapital],
    ]),
    projectOpex: nonEmpty(
      totalsBy([
        ['purchases', statedPurchases(stated) && monthlyPurchases(project)],
        ['salaries', (first.wages.value + first.salaries.value) / 12],
        ...plan.expenses.map(
          (row, at) => [headOf(row), (first.expenses[at]?.value ?? 0) / 12] as const,
        ),
      ]),
    ),
    loan: nonEmpty({
      type: plan.scheme.loanType,
      termAmount: hasLoan ? finance.termLoan : undefined,
      termInterestRate: hasLoan ? finance.rate : stated.finance?.rate,
      repaymentTerm: hasLoan ? finance.months : stated.finance?.months,
      moratoriumPeriod: stated.finance?.moratorium,
      ownFundsAmount: hasLoan ? finance.ownFunds : stated.finance?.ownFunds,
    }),
    productSales: nonEmpty(toOneProduct(project)),
    reportValueInLakhs: plan.amountsInLakhs,
  };
}

const fromContact = ({ name, phoneNumber, ...lines }: NonNullable<Payload['owner']> = {}) => ({
  name,
  phone: phoneNumber,
  street: lines.addressLine1,
  town: lines.addressLine2,
  state: lines.addressLine3,
  pincode: lines.addressLine4,
});

/** The plan that a payload describes, for those who have only the payload. */
export function fromPayload(payload: Payload): Plan {
  const { business = {}, owner = {}, loan = {}, productSales: sales = {} } = payload;
  const { projectCapex: capex = {}, projectOpex: opex = {} } = payload;
  const { nature, entityType, industry, yearsInBusiness } = business;
  const { termAmount: termLoan = 0, ownFundsAmount: ownFunds } = loan;
  const { workingCapital = 0 } = capex;
  // The payload has no cash credit, so that is whatever its funds leave of the working capital.
  const left = sum(Object.values(capex), (cost = 0) => cost) - termLoan - (ownFunds ?? 0);
  const cashCredit =
    ownFunds === undefined ? undefined : Math.min(Math.max(left, 0), workingCapital);
  const volume = volumeFrom({
    capacity: sales.salesAtFullCapacity,
    capacityPer: sales.salesAtCapacityUnit,
    daysPerMonth: sales.capacityDaysPerMonth,
    monthlySales: sales.salesExpectedPerMonth,
  });
  return {
    business: {
      ...fromContact(business),
      nature,
      entityType,
      industry,
      yearsInBusiness,
      employees: business.numberOfEmployees,
      presentSales: sales.currentSalesCapacity,
    },
    promoter: {
      ...fromContact(owner),
      age: owner.age,
      gender: owner.gender,
      education: owner.edQualifications,
    },
    scheme: { loanType: loan.type },
    assets: ASSET_HEADS.flatMap(({ label, ...row }) =>
      capex[row.head] ? { ...row, name: englishOf(label), rate: capex[row.head] } : [],
    ),
    staff: STAFF_HEADS.flatMap(({ label, head }) =>
      opex[head] ? { head, role: englishOf(label), monthlyPay: opex[head] } : [],
    ),
    expenses: EXPENSE_HEADS.flatMap(({ label, ...row }) =>
      opex[row.head] ? { ...row, name: englishOf(label), amount: opex[row.head] } : [],
    ),
    products: [
      {
        ...volume,
        name: sales.name,
        unit: sales.unit,
        price: sales.salesPrice,
        materialCost: sales.purchasePrice,
      },
    ],
    finance: nonEmpty({
      workingCapital,
      termLoan,
      ownFunds,
      cashCredit,
      rate: loan.termInterestRate,
      months: loan.repaymentTerm,
      moratorium: loan.moratoriumPeriod,
    }),
    amountsInLakhs: payload.reportValueInLakhs,
  };
}
