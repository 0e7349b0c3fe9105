import { formatRupees } from '@/domain/money';
import { formatNumber } from '@/domain/numbers';
import type { Forecast, ForecastYear } from '@/domain/projectReport/forecast';
import type { Estimate } from '@/domain/projectReport/estimate';
import { ratio } from '@/domain/projectReport/ratios';
import { html } from '../html';
import { percent, type Money } from './figures';
import { note, particulars, yearTables, type Section } from './tables';

export type Statement = (project: Estimate, forecast: Forecast, money: Money) => Section;

export const productionAndSales: Statement = ({ inputs, volume }, { years }, money) => {
  const { name, unit, salesPrice, purchasePrice, currentSalesCapacity } = inputs.productSales ?? {};
  const body = html`${particulars([
    ['Product or service', name],
    ['Unit of sale', unit],
    ['Selling price in year 1', `${formatRupees(salesPrice)} a unit`],
    [
      'Cost of materials in year 1',
      purchasePrice !== undefined && `${formatRupees(purchasePrice)} a unit`,
    ],
    ['Full capacity', volume.capacity > 0 && `${formatNumber(volume.capacity)} units a year`],
    [
      'Present sales',
      currentSalesCapacity !== undefined && `${formatNumber(currentSalesCapacity)} units a month`,
    ],
  ])}
  ${yearTables('Sales', money, years, [
    volume.capacity > 0 && {
      label: 'Capacity used',
      value: (y) => percent(y.utilisation),
    },
    { label: 'Units sold', value: (y) => formatNumber(y.products[0]?.unitsSold ?? 0) },
    { label: 'Sales', value: (y) => y.sales, style: 'total' },
  ])}`;
  return { title: 'Production and sales', body };
};

export const profitAndLoss: Statement = ({ financing }, { first, years }, money) => ({
  title: 'Projected profit and loss',
  body: yearTables('Profit and loss', money, years, [
    { label: 'Sales', value: (y) => y.sales, style: 'subtotal' },
    { label: 'Materials', value: (y) => y.materials },
    ...first.runningCosts.map(({ name }, index) => ({
      label: name,
      value: (y: ForecastYear) => y.runningCosts[index]?.amount ?? 0,
    })),
    { label: 'Operating costs', value: (y) => y.operatingCosts, style: 'subtotal' },
    { label: 'Operating profit', value: (y) => y.operatingProfit, style: 'subtotal' },
    { label: 'Depreciation and write-offs', value: (y) => y.assets.charge },
    financing.termLoan > 0 && { label: 'Interest on term loan', value: (y) => y.loan.interest },
    financing.cashCredit > 0 && {
      label: 'Interest on cash credit',
      value: (y) => y.cashCreditInterest,
    },
    { label: 'Profit before tax', value: (y) => y.profitBeforeTax, style: 'subtotal' },
    { label: 'Income tax', value: (y) => y.tax },
    { label: 'Profit after tax', value: (y) => y.profit, style: 'total' },
    { label: 'Net margin', value: (y) => percent(ratio(y.profit, y.sales)) },
  ]),
});

/** Year 1 includes setting the project up, so it opens with no cash. */
export const cashFlow: Statement = ({ financing }, { first, years }, money) => {
  const { cost, ownFunds, termLoan, cashCredit, shortfall, workingCapital, spareCash } = financing;
  const once = (amount: number) => (y: ForecastYear) => (y === first ? amount : 0);
  const raised = (label: string, amount: number) => amount > 0 && { label, value: once(amount) };
  const sources = (y: ForecastYear) => once(cost + spareCash)(y) + y.profit + y.assets.charge;
  const uses = (y: ForecastYear) =>
    once(cost)(y) + y.workingCapitalGrowth + y.loan.principal + y.drawings;

  const body = html`${yearTables('Cash flow', money, years, [
    { label: 'Sources' },
    raised('Promoter’s contribution', ownFunds),
    raised('Term loan', termLoan),
    raised('Cash credit', cashCredit),
    raised('Funds still to be arranged', shortfall),
    { label: 'Profit after tax', value: (y) => y.profit },
    { label: 'Depreciation and write-offs', value: (y) => y.assets.charge },
    { label: 'Total sources', value: sources, style: 'subtotal' },
    { label: 'Uses' },
    { label: 'Fixed assets', value: once(cost - workingCapital) },
    {
      label: 'Increase in working capital',
      value: (y) => once(workingCapital)(y) + y.workingCapitalGrowth,
    },
    termLoan > 0 && { label: 'Term loan repaid', value: (y) => y.loan.principal },
    { label: 'Drawings', value: (y) => y.drawings },
    { label: 'Total uses', value: uses, style: 'subtotal' },
    { label: 'Opening cash', value: (y) => (y === first ? 0 : y.before.cash) },
    { label: 'Surplus or (deficit)', value: (y) => sources(y) - uses(y) },
    { label: 'Closing cash', value: (y) => y.cash, style: 'total' },
  ])}
  ${
    years.some(({ cash }) => cash <= -1) &&
    note('Closing cash in brackets is a shortage, which would need further funds.')
  }`;
  return { title: 'Projected cash flow', body };
};

export const balanceSheet: Statement = ({ financing }, { years }, money) => {
  const { termLoan, cashCredit, shortfall } = financing;
  const body = yearTables('Balance sheet', money, years, [
    { label: 'Capital and liabilities' },
    { label: 'Opening capital', value: (y) => y.before.netWorth },
    { label: 'Add: profit after tax', value: (y) => y.profit },
    { label: 'Less: drawings', value: (y) => y.drawings },
    { label: 'Net worth', value: (y) => y.netWorth, style: 'subtotal' },
    termLoan > 0 && {
      label: 'Term loan, due after a year',
      value: (y) => y.loan.closing - y.dueNextYear,
    },
    termLoan > 0 && { label: 'Term loan, due within a year', value: (y) => y.dueNextYear },
    cashCredit > 0 && { label: 'Cash credit', value: () => cashCredit },
    { label: 'Creditors', value: (y) => y.creditors },
    shortfall > 0 && { label: 'Funds still to be arranged', value: () => shortfall },
    {
      label: 'Total capital and liabilities',
      value: (y) => y.netWorth + y.loan.closing + cashCredit + y.creditors + shortfall,
      style: 'total',
    },
    { label: 'Assets' },
    { label: 'Fixed assets, net', value: (y) => y.assets.closing },
    { label: 'Stock and debtors', value: (y) => y.stockAndDebtors },
    { label: 'Cash and bank', value: (y) => y.cash },
    {
      label: 'Total assets',
      value: (y) => y.assets.closing + y.stockAndDebtors + y.cash,
      style: 'total',
    },
  ]);
  return { title: 'Projected balance sheet', body };
};
