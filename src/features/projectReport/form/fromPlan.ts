import { dequal } from 'dequal';
import { formatNumber } from '@/domain/numbers';
import { activityOf, soldInFirstYear } from '@/domain/projectReport/planFrom';
import { usualAssumptions, type Activity } from '@/domain/projectReport/plan';
import {
  partialPlanSchema,
  writePlanFile,
  type PartialPlan,
  type PlanFile,
} from '@/domain/projectReport/planFile';
import { LoanType } from '@/domain/work';
import type { TypedReport } from './reportForm';
import { estimateSoFar, restoreReport } from './typedReport';

const precise = new Intl.NumberFormat('en-IN', { maximumFractionDigits: 8 });

const typed = (figure: number | undefined) => (figure === undefined ? '' : formatNumber(figure));
const exactly = (figure: number | undefined) =>
  figure === undefined ? '' : precise.format(figure);
const mark = ({ example }: { example?: boolean }) => (example ? 'yes' : '');

/* eslint-disable lingui/no-unlocalized-strings -- stored values */
export const INDUSTRY_OF: Record<Activity, string> = {
  manufacturing: 'Manufacturing',
  service: 'Service',
  trading: 'Trading',
};
/* eslint-enable lingui/no-unlocalized-strings */

const contactFields = (contact: PartialPlan['business' | 'promoter'] = {}) => ({
  name: contact.name,
  phoneNumber: contact.phone,
  addressLine1: contact.street,
  addressLine2: contact.town,
  addressLine3: contact.state,
  addressLine4: contact.pincode,
});

function rowsOf(plan: PartialPlan, soldShare: number) {
  const { products = [] } = plan;
  const isShop = (row: (typeof products)[number]) =>
    (row.salesPerYear ?? row.marginPct) !== undefined;
  return {
    assets: plan.assets?.map((row) => ({
      ...row,
      quantity: exactly(row.quantity),
      rate: typed(row.rate),
      example: mark(row),
    })),
    staff: plan.staff?.map((row) => ({
      role: row.role,
      count: exactly(row.count),
      monthlyPay: typed(row.monthlyPay),
      production: row.production === false ? 'no' : 'yes',
      example: mark(row),
    })),
    expenses: plan.expenses?.map((row) => ({
      ...row,
      amount: [row.amount]
        .flat()
        .map(row.basis === 'percentOfSales' ? exactly : typed)
        .join('; '),
      example: mark(row),
    })),
    products: products
      .filter((row) => !isShop(row))
      .map((row) => ({
        ...row,
        capacityPerYear: typed(row.capacityPerYear),
        price: exactly(row.price),
        materialCost: exactly(row.materialCost),
        example: mark(row),
      })),
    shop: products.filter(isShop).map((row) => ({
      name: row.name,
      monthlySales: typed(row.salesPerYear && (row.salesPerYear * soldShare) / 12),
      marginPct: exactly(row.marginPct),
      example: mark(row),
    })),
    pastYears: plan.pastYears?.map(({ year, sales, profit }) => ({
      year,
      sales: typed(sales),
      profit: typed(profit),
    })),
    runningLoans: plan.runningLoans?.map(({ lender, emi, monthsLeft }) => ({
      lender,
      emi: typed(emi),
      monthsLeft: typed(monthsLeft),
    })),
  };
}

/** The form that gives this plan. What the plan lacks is left empty, for the wizard to ask. */
export function fromPlan(plan: PartialPlan): TypedReport {
  const { business = {}, promoter = {}, scheme = {}, finance = {} } = plan;
  const usual = usualAssumptions(business.activity ?? activityOf(business.industry));
  const stated = Object.entries<number | number[] | undefined>({
    finishedDays: usual.finishedDays,
    ...plan.assumptions,
  });
  const { utilisation = usual.utilisation, finishedDays = usual.finishedDays } =
    plan.assumptions ?? {};

  return restoreReport({
    business: {
      ...business,
      ...contactFields(business),
      industry: business.industry ?? (business.activity && INDUSTRY_OF[business.activity]),
      numberOfEmployees: typed(business.employees),
    },
    owner: {
      ...contactFields(promoter),
      age: typed(promoter.age),
      gender: promoter.gender,
      edQualifications: promoter.education,
    },
    projectCapex: { workingCapital: finance.workingCapital ? typed(finance.workingCapital) : '' },
    ticked: { projectCapex: { workingCapital: Boolean(finance.workingCapital) } },
    loan: {
      type: scheme.loanType?.replace('PMEGP', LoanType.pmegp),
      termAmount: typed(finance.termLoan),
      ownFundsAmount: typed(finance.ownFunds),
      termInterestRate: exactly(finance.rate),
      repaymentTerm: typed(finance.months),
      moratoriumPeriod: typed(finance.moratorium),
    },
    productSales: { currentSalesCapacity: exactly(business.presentSales) },
    reportValueInLakhs: String(plan.amountsInLakhs ?? false),
    details: {
      ...plan,
      ...rowsOf(plan, soldInFirstYear({ ...usual, utilisation, finishedDays })),
      assumptions: Object.fromEntries(
        stated.map(([name, value]) => [
          name,
          [value]
            .flat()
            .map((figure) => figure && Number(figure.toFixed(3)))
            .join(', '),
        ]),
      ),
      finance: {
        cashCredit: typed(finance.cashCredit),
        repayment: finance.repayment === 'emi' ? 'emi' : '',
      },
      worksOutCapital: finance.workingCapital !== 0,
    },
  });
}

/** The plan as a file would hold it, without the keys that a file does not know. */
const asStored = (plan: object) =>
  partialPlanSchema.safeParse(JSON.parse(JSON.stringify(plan))).data;

/** The form as it was typed, unless the plan in the file has been changed since. */
export function fromPlanFile(file: PlanFile): TypedReport {
  const asTyped = restoreReport(file.wizard);
  return dequal(asStored(estimateSoFar(asTyped).plan), asStored(file)) ? asTyped : fromPlan(file);
}

export const toPlanFile = (values: TypedReport): Blob =>
  new Blob([writePlanFile(estimateSoFar(values).plan, values)], { type: 'application/json' });
