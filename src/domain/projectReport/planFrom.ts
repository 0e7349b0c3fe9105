// Makes a plan from the report service's payload, which has one product and a few totals, and from
// whatever else the owner has told the wizard. The rest is assumed: see docs/project-report.md.
import { englishOf } from '../i18n';
import { FIXED_ASSETS, MONTHLY_EXPENSES, SALARIES } from './heads';
import { DEFAULTS, type ReportInputs } from './inputs';
import {
  entryFor,
  usualAssumptions,
  type Activity,
  type Asset,
  type Expense,
  type Finance,
  type Plan,
  type Product,
  type ShopGoods,
} from './plan';
import { withFunds } from './usualFunds';

/** What a plan can say beyond the payload. Its rows are added to the payload's totals. */
export interface PlanDetails extends Partial<
  Pick<
    Plan,
    'scheme' | 'narrative' | 'assets' | 'staff' | 'expenses' | 'pastYears' | 'runningLoans'
  >
> {
  business?: Partial<Plan['business']>;
  promoter?: Plan['promoter'];
  products?: Product[];
  /** A shop's sales are stated for a month of year 1. */
  shop?: (Omit<ShopGoods, 'salesPerYear'> & { monthlySales: number })[];
  assumptions?: Partial<Plan['assumptions']>;
  finance?: Partial<Pick<Finance, 'cashCredit' | 'repayment'>>;
  /** Whether working capital that was not typed is what the figures need. If not, it is nil. */
  worksOutCapital?: boolean;
}

/** Any other industry is a service. */
const ACTIVITY_OF = new Map<string | undefined, Activity>(
  Object.entries({
    Manufacturing: 'manufacturing',
    Food: 'manufacturing',
    Agriculture: 'manufacturing',
    Construction: 'manufacturing',
    Trading: 'trading',
    Distribution: 'trading',
    'E Commerce': 'trading',
  } as const),
);

export const activityOf = (industry: string | undefined): Activity =>
  ACTIVITY_OF.get(industry) ?? 'service';

/** The payload's product, in units a year. Each figure is 0 when it is not known. */
export function volumeOf({ productSales: sales = {} }: ReportInputs) {
  const days = sales.capacityDaysPerMonth ?? DEFAULTS.daysPerMonth;
  const capacity =
    (sales.salesAtFullCapacity ?? 0) * 12 * (sales.salesAtCapacityUnit === 'Day' ? days : 1);
  return { capacity, expected: (sales.salesExpectedPerMonth ?? 0) * 12 };
}

function assumptionsOf(inputs: ReportInputs, details: PlanDetails, activity: Activity) {
  const usual = usualAssumptions(activity);
  const { capacity, expected } = volumeOf(inputs);
  const { products = [], shop = [] } = details;
  const isKnown = expected > 0 && (capacity > 0 || products.length + shop.length === 0);
  const utilisationShift = isKnown
    ? (100 * expected) / Math.max(capacity, expected) - entryFor(usual.utilisation, 1)
    : 0;
  return {
    ...usual,
    utilisation: usual.utilisation.map((share) => Math.min(share + utilisationShift, 100)),
    // Sales that the owner has stated are what is sold, so none of them may stay in stock.
    finishedDays: expected > 0 || products.length === 0 ? 0 : usual.finishedDays,
    ...details.assumptions,
  };
}

/** `firstShare` is the part of capacity that year 1 uses. */
function productOf(inputs: ReportInputs, firstShare: number): Product[] {
  const { name = '', unit = '', salesPrice: price = 0, purchasePrice } = inputs.productSales ?? {};
  const { capacity, expected } = volumeOf(inputs);
  const capacityPerYear = capacity > 0 ? Math.max(capacity, expected) : expected / firstShare;
  if (capacityPerYear === 0) return [];
  const purchases = (inputs.projectOpex?.purchases ?? 0) * 12;
  const materialCost = purchasePrice ?? purchases / (capacityPerYear * firstShare);
  return [{ name, unit, capacityPerYear, price, materialCost, head: 'productSales' }];
}

const assetsOf = ({ projectCapex = {} }: ReportInputs): Asset[] =>
  FIXED_ASSETS.flatMap(({ key, label, kind }) => {
    const rate = projectCapex[key];
    return rate ? { name: englishOf(label), kind, quantity: 1, rate, head: key } : [];
  });

const staffOf = (
  { projectOpex: { salaries } = {} }: ReportInputs,
  activity: Activity,
): Plan['staff'] =>
  salaries
    ? [
        {
          role: englishOf(SALARIES.label),
          count: 1,
          monthlyPay: salaries,
          production: activity !== 'trading',
          head: SALARIES.key,
        },
      ]
    : [];

/** The payload states each expense at year 1's volume. */
const expensesOf = ({ projectOpex = {} }: ReportInputs, firstShare: number): Expense[] =>
  MONTHLY_EXPENSES.flatMap(({ key, label, kind, followsVolume }) => {
    const amount = projectOpex[key];
    if (!amount) return [];
    const row = { name: englishOf(label), kind, head: key };
    return followsVolume
      ? { ...row, basis: 'monthlyAtCapacity', amount: amount / firstShare }
      : { ...row, basis: 'monthly', amount };
  });

const contactOf = (contact: ReportInputs['business' | 'owner'] = {}) => ({
  name: contact.name,
  phone: contact.phoneNumber,
  street: contact.addressLine1,
  town: contact.addressLine2,
  state: contact.addressLine3,
  pincode: contact.addressLine4,
});

/** The part of a year's capacity that year 1 sells, after it has built up its finished stock. */
export const soldInFirstYear = ({ utilisation, finishedDays }: Plan['assumptions']): number =>
  (entryFor(utilisation, 1) / 100) * (1 - finishedDays / 365) || 1;

export function planFrom(inputs: ReportInputs, details: PlanDetails = {}): Plan {
  const { business = {}, owner = {}, loan = {} } = inputs;
  const { assets = [], products = [], shop = [], staff = [], expenses = [] } = details;
  const activity = details.business?.activity ?? activityOf(business.industry);
  const assumptions = assumptionsOf(inputs, details, activity);
  const firstShare = entryFor(assumptions.utilisation, 1) / 100 || 1;
  const { nature, industry, entityType, yearsInBusiness, numberOfEmployees: employees } = business;

  const plan: Plan = {
    business: {
      ...contactOf(business),
      nature,
      industry,
      entityType,
      yearsInBusiness,
      employees,
      presentSales: inputs.productSales?.currentSalesCapacity,
      ...details.business,
      activity,
    },
    promoter: {
      ...contactOf(owner),
      age: owner.age,
      gender: owner.gender,
      education: owner.edQualifications,
      ...details.promoter,
    },
    scheme: { loanType: loan.type, ...details.scheme },
    narrative: details.narrative ?? {},
    assets: [...assetsOf(inputs), ...assets],
    products: [
      ...productOf(inputs, firstShare),
      ...products,
      ...shop.map(({ monthlySales, ...goods }) => ({
        ...goods,
        salesPerYear: (monthlySales * 12) / soldInFirstYear(assumptions),
      })),
    ],
    staff: [...staffOf(inputs, activity), ...staff],
    expenses: [...expensesOf(inputs, firstShare), ...expenses],
    pastYears: details.pastYears ?? [],
    runningLoans: details.runningLoans ?? [],
    assumptions,
    finance: {
      workingCapital: 0,
      ownFunds: 0,
      cashCredit: 0,
      termLoan: loan.termAmount ?? 0,
      rate: loan.termInterestRate ?? DEFAULTS.ratePct,
      months: loan.repaymentTerm ?? DEFAULTS.termMonths,
      moratorium: loan.moratoriumPeriod ?? 0,
      repayment: details.finance?.repayment ?? 'principal',
    },
    amountsInLakhs: inputs.reportValueInLakhs ?? false,
  };
  return withFunds(plan, {
    workingCapital:
      inputs.projectCapex?.workingCapital ?? (details.worksOutCapital ? undefined : 0),
    ownFunds: loan.ownFundsAmount,
    cashCredit: details.finance?.cashCredit,
  });
}
