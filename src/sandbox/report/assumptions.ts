import { amountInWords } from '@/domain/money';
import { DEFAULTS } from '@/domain/projectReport/inputs';
import type { Estimate } from '@/domain/projectReport/estimate';
import { flatTaxRate, TAX } from '@/domain/projectReport/tax';
import { html } from '../html';
import { percent } from './figures';
import type { Section } from './tables';

type Statements = (string | false)[];

const list = new Intl.ListFormat('en-IN');

function aboutFinance({ inputs: { loan = {} }, financing, terms }: Estimate): Statements {
  const { termLoan, cashCredit, shortfall } = financing;
  const ownShare = termLoan > 0 ? `${percent(DEFAULTS.ownFundsShare)} of the` : 'the whole';
  return [
    loan.ownFundsAmount === undefined &&
      `The promoter’s contribution was not stated, and is taken as ${ownShare} cost.`,
    loan.termInterestRate === undefined &&
      termLoan + cashCredit > 0 &&
      `The interest rate was not stated, and is taken as ${terms.ratePct}% a year.`,
    loan.repaymentTerm === undefined &&
      termLoan > 0 &&
      `The repayment term was not stated, and is taken as ${terms.months} months.`,
    termLoan > 0 &&
      'The term loan is drawn in full at the start. Each month’s interest is on its opening balance. Only interest is paid during any moratorium, and principal is then repaid in equal parts.',
    cashCredit > 0 && 'Cash credit stays fully drawn, at the rate of the term loan.',
    shortfall > 0 && 'Funds still to be arranged are shown as a liability that bears no interest.',
    'No subsidy or grant is counted.',
    'Depreciation is on written-down value for the full year, at the rates shown. Initial repairs and other one-time expenses are written off evenly.',
  ];
}

function aboutTax(entityType: string | undefined): string {
  const flat = flatTaxRate(entityType);
  const { freeUpTo, slabWidth, slabs } = TAX.proprietor;
  const free = `₹${amountInWords(freeUpTo)}`;
  const rates =
    flat === undefined
      ? `nil up to ${free}, and above that by slabs of ₹${amountInWords(slabWidth)} at ${list.format(slabs.map(String))}%, capped at the income above ${free}, plus ${TAX.cess}% cess`
      : `${flat}%, including ${TAX.cess}% cess`;
  return `Income tax is at the rates of ${TAX.year}: ${rates}. Losses are carried forward, and there is no surcharge.`;
}

function aboutTrading({ inputs, volume, plan }: Estimate): Statements {
  const { productSales: sales = {} } = inputs;
  const { priceRise, materialDays, debtorDays, creditorDays } = plan.assumptions;
  const variable = plan.expenses.filter(({ basis }) => basis === 'monthlyAtCapacity');
  return [
    sales.salesAtCapacityUnit === 'Day' &&
      volume.capacity > 0 &&
      `A month has ${sales.capacityDaysPerMonth ?? DEFAULTS.daysPerMonth} working days.`,
    sales.salesExpectedPerMonth === undefined &&
      `Expected sales were not stated. Year 1 is taken at ${percent(DEFAULTS.firstYearShare)} of capacity.`,
    volume.capacity > volume.firstYear
      ? `Volume rises each year by ${percent(DEFAULTS.yearlyGrowthShare)} of capacity, up to full capacity.`
      : 'Volume stays at the level of year 1.',
    `Prices, materials, pay and expenses each rise by ${priceRise}% a year from year 2.`,
    sales.purchasePrice === undefined
      ? 'Materials are the stated monthly purchases, if any, scaled with volume.'
      : 'Materials are the units sold at their stated cost. Monthly purchases are not added to this.',
    variable.length > 0 &&
      `These expenses are as stated for year 1, and then follow volume: ${variable.map(({ name }) => name.toLowerCase()).join('; ')}.`,
    aboutTax(inputs.business?.entityType),
    `Working capital is ${materialDays} days of materials in stock and ${debtorDays} days of sales with debtors, less ${creditorDays} days of materials owed to creditors.`,
    'Drawings are half the lesser of the year’s profit and its cash surplus.',
    'Fixed costs include pay, interest and depreciation. The current ratio sets stock, debtors and cash against cash credit, creditors and the next year’s principal. Debt to equity sets the term loan against net worth.',
    'The IRR sets the cost of the project against operating cash before interest, after tax and working capital, with the closing book value and working capital recovered at the end.',
  ];
}

export function assumptions(project: Estimate): Section {
  const statements = [
    ...aboutFinance(project),
    ...(project.outlook ? aboutTrading(project) : []),
    'Figures are rounded only when printed, so a total may differ from its parts in the last digit.',
  ];
  const body = html`<ol>
    ${statements.map((statement) => statement && html`<li>${statement}</li>`)}
  </ol>`;
  return { title: 'Assumptions', body };
}
