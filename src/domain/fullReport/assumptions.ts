import { LAKH } from '../money';
import { formatNumber } from '../numbers';
import type { FullPlan } from '../projectReport/completePlan';
import { yearName } from '../projectReport/financialYear';
import type { Past } from '../projectReport/past';
import { countExamples } from '../projectReport/planFacts';
import type { Project } from '../projectReport/project';
import { flatTaxRate, TAX } from '../projectReport/tax';
import { list, present, section } from './blocks';
import { countOf } from './format';
import { inRupees } from './names';

const inWords = new Intl.ListFormat('en-IN');

function aboutTax(entityType: string | undefined): string {
  const flat = flatTaxRate(entityType);
  const { freeUpTo, slabWidth, slabs } = TAX.proprietor;
  const free = `₹${freeUpTo / LAKH} lakh`;
  const rates =
    flat === undefined
      ? `nil up to ${free}, and above that by slabs of ₹${slabWidth / LAKH} lakh at ${inWords.format(slabs.map(String))}%, capped at the income above ${free}, plus ${TAX.cess}% cess`
      : `${flat}%, including ${TAX.cess}% cess`;
  return `Income tax is at the rates of ${TAX.year}: ${rates}. Losses are carried forward, and there is no surcharge.`;
}

function aboutVolume({ products, assumptions: { utilisation } }: FullPlan) {
  const { growth } = products.find((row) => row.growth !== undefined) ?? {};
  return [
    products.some((row) => !row.isShop) &&
      `The capacity used is shown under Products and sales. It stays level after year ${utilisation.length}.`,
    growth !== undefined && `The volume of goods resold grows by ${growth}% a year.`,
  ];
}

function aboutProject(plan: FullPlan) {
  const { priceRise, materialRise, payRise, expenseRise } = plan.assumptions;
  return [
    ...aboutVolume(plan),
    `From the second year, ${plan.past ? 'the project’s ' : ''}prices rise by ${priceRise}% a year, materials by ${materialRise}%, pay by ${payRise}% and expenses by ${expenseRise}%.`,
    `${plan.past ? 'The project’s stock' : 'Stock'} and creditors are measured in days of materials, finished stock in days of the cost of production, and debtors in days of sales.`,
    'The IRR sets the cost of the project against operating cash before interest, after tax and working capital, with the closing book value and working capital recovered at the end.',
  ];
}

function aboutPast({ last, estimateCount, outlook }: Past, plan: FullPlan) {
  const { growth, materialsPct, stockDays, debtorDays, creditorDays } = outlook;
  const rates = growth.map((rate) => `${formatNumber(rate)}%`);
  const changes = present([
    materialsPct !== undefined && `materials are ${materialsPct}% of sales`,
    stockDays !== undefined && `stock is ${countOf(stockDays, 'day')} of materials`,
    debtorDays !== undefined && `debtors are ${countOf(debtorDays, 'day')} of sales`,
    creditorDays !== undefined && `creditors are ${countOf(creditorDays, 'day')} of purchases`,
  ]);
  const first = yearName(plan.firstYear);
  return [
    `The projections are of the whole business, and start from its accounts for ${yearName(last.start)}. The request is taken as granted on the first day of ${first}.`,
    estimateCount > 0 &&
      `${estimateCount > 1 ? 'Two estimated years come' : 'An estimated year comes'} before that, with only the present limit and loans.`,
    `The present sales grow by ${rates.join(', then ')} a year. Costs keep their last share of sales, and stock, debtors and creditors keep their days.`,
    changes.length > 0 && `From ${first}, ${inWords.format(changes)}.`,
    'Other income, other assets, other current liabilities and family loans stay as they were.',
    last.depreciation > 0
      ? 'The present assets depreciate at last year’s rate.'
      : last.fixedAssets > 0 &&
        'No depreciation was stated for the present assets, and none is charged.',
    `Drawings are ${outlook.drawings === undefined ? 'last year’s' : `${inRupees(outlook.drawings, plan)} a year`}, rising by ${plan.assumptions.expenseRise}% a year.`,
  ];
}

function aboutAccounts(plan: FullPlan) {
  const hasEmis = plan.runningLoans.some((loan) => !loan.paidFromOtherIncome && !loan.balance);
  const { past } = plan;
  return [
    !past && 'Drawings are half the lesser of the year’s profit and its cash surplus.',
    hasEmis && 'Drawings are at least the EMIs of the running loans that are paid from them.',
    aboutTax(plan.business.entityType),
    past?.books.some(({ profit }) => profit < 0) && 'The losses of past years are not set off.',
    'For break-even, materials and the expenses that follow output or sales are variable. Pay, other expenses, depreciation and interest are fixed.',
    `Current liabilities are cash credit${past ? ', creditors and other dues' : ' and creditors'}. Net worth is capital less the preliminary expenses not yet written off.`,
  ];
}

export function assumptionList(project: Project) {
  const { stated, plan, operations, finance, accounts, hasSales } = project;
  return section(
    'Assumptions',
    list([
      ...(plan.past
        ? aboutPast(plan.past, plan)
        : [
            'Each year is twelve months of working, and is named by the financial year that most of it falls in. The projections are of this project alone.',
          ]),
      countExamples(stated) > 0 &&
        'Some figures are examples for this trade, and the promoter has not checked them against local prices.',
      ...(operations.projectHasSales ? aboutProject(plan) : []),
      ...(hasSales ? aboutAccounts(plan) : []),
      finance.termLoan > 0 &&
        'The term loan is drawn in full at the start. Each month’s interest is on its opening balance.',
      accounts.first.cashCredit.value > 0 &&
        `Cash credit stays fully drawn, at ${finance.rate}% a year.`,
      accounts.funding.unfunded.value > 0 &&
        'Funds still to be arranged are shown as a liability that bears no interest.',
      'Depreciation is on written-down value, for whole years. No subsidy or grant is counted.',
      'Figures are rounded only when printed, so a total may differ from its parts in the last digit.',
    ]),
  );
}
