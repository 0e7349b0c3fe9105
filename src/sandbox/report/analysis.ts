import type { Forecast, ForecastYear } from '@/domain/projectReport/forecast';
import { LOWER_SALES_SHARE } from '@/domain/projectReport/project';
import { ratio } from '@/domain/projectReport/ratios';
import { html } from '../html';
import { percent, times, type Money } from './figures';
import type { Statement } from './statements';
import { note, table, yearTables, type Section } from './tables';

const breakEven = ({ breakEvenSales }: ForecastYear) => breakEvenSales ?? 'not reached';

export const debtServiceCoverage: Statement = (_, { years, averageDscr }, money) => {
  const serviced = years.filter(({ dscr }) => dscr !== null);
  const body =
    serviced.length === 0
      ? note('Not applicable: the project has no term loan to service.')
      : html`${yearTables('DSCR', money, serviced, [
          { label: 'Profit after tax', value: (y) => y.profit },
          { label: 'Depreciation and write-offs', value: (y) => y.assets.charge },
          { label: 'Interest on term loan', value: (y) => y.loan.interest },
          { label: 'Cash available (A)', value: (y) => y.debtService.available, style: 'subtotal' },
          { label: 'Principal and interest due (B)', value: (y) => y.debtService.due },
          { label: 'DSCR (A ÷ B)', value: (y) => times(y.dscr), style: 'total' },
        ])}
        ${note(`Average DSCR: ${times(averageDscr)}, the sum of A over the sum of B.`)}`;
  return { title: 'Debt service coverage ratio (DSCR)', body };
};

export const breakEvenAnalysis: Statement = ({ volume }, { years }, money) => ({
  title: 'Break-even',
  body: yearTables('Break-even', money, years, [
    { label: 'Sales', value: (y) => y.sales },
    { label: 'Variable costs', value: (y) => y.variableCosts },
    { label: 'Contribution', value: (y) => y.sales - y.variableCosts, style: 'subtotal' },
    { label: 'Fixed costs', value: (y) => y.fixedCosts },
    { label: 'Break-even sales', value: breakEven, style: 'total' },
    volume.capacity > 0 && {
      label: 'As a share of capacity',
      value: ({ breakEvenSales, sales, utilisation }) =>
        percent(breakEvenSales === null ? null : ratio(breakEvenSales * utilisation, sales)),
    },
  ]),
});

export const financialRatios: Statement = (_, { years, irr }, money) => ({
  title: 'Ratios and return',
  body: html`${yearTables('Ratios', { ...money, unit: 'At the year’s end' }, years, [
    { label: 'Current ratio', value: (y) => times(y.currentRatio) },
    { label: 'Debt to equity', value: (y) => times(y.debtToEquity) },
  ])}
  ${note(`Internal rate of return (IRR) over ${years.length} years, after tax: ${percent(irr)}.`)}`,
});

export function sensitivity(planned: Forecast, lower: Forecast, money: Money): Section {
  const fall = percent(1 - LOWER_SALES_SHARE);
  const heading = (forecast: Forecast) => (forecast === planned ? 'As planned' : `${fall} lower`);
  const body = html`${table(money, [planned, lower], heading, [
    { label: 'Sales in year 1', value: ({ first }) => first.sales },
    { label: 'Profit after tax in year 1', value: ({ first }) => first.profit },
    { label: 'Break-even sales in year 1', value: ({ first }) => breakEven(first) },
    { label: 'Current ratio in year 1', value: ({ first }) => times(first.currentRatio) },
    { label: 'Debt to equity in year 1', value: ({ first }) => times(first.debtToEquity) },
    { label: 'Lowest closing cash', value: ({ years }) => Math.min(...years.map((y) => y.cash)) },
    { label: 'Internal rate of return', value: ({ irr }) => percent(irr) },
    { label: 'Lowest DSCR', value: ({ lowestDscr }) => times(lowestDscr) },
    { label: 'Average DSCR', value: ({ averageDscr }) => times(averageDscr), style: 'total' },
  ])}
  ${note('Volume is lower in every year. Prices, fixed costs and the loan stay as they are.')}`;
  return { title: `If sales volume is ${fall} lower`, body };
}
