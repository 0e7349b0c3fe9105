import { sum } from '../numbers';
import type { Forecast, ForecastYear } from '../projectReport/forecast';
import { LOWER_SALES_SHARE, type Outlook } from '../projectReport/project';
import { BANK_NORMS } from '../projectReport/norms';
import { note, row, section, table, totalRow } from './blocks';
import { asPercent, money, percent, product, quotient, times, total } from './figure';
import { figureAt, line, plain, unlessNil, type Line, type Statement } from './lines';
import type { Earnings, Position } from './statements';

type Yearly = Statement<ForecastYear>;

/** Over the years that have something due. */
function averageCover(available: Line, due: Line) {
  const serviced = ({ figures }: Line) =>
    total(figures.filter((_, index) => figureAt(due, index).value));
  return quotient(serviced(available), serviced(due));
}

export function debtServiceCover(
  { years, averageDscr }: Forecast,
  yearly: Yearly,
  { profit, charges, termInterest, principal }: Earnings & { principal: Line },
  names: string[],
) {
  if (averageDscr === null) return undefined;
  const available = yearly.sum('Cash available for the loan', [profit, charges, termInterest]);
  const due = yearly.sum('Due on the loan', [principal, termInterest]);
  const emis = unlessNil(yearly.amounts('EMIs of running loans', (year) => year.runningEmis));
  const allDue = emis && plain(yearly.sum('Due on all loans', [due, emis]));
  const serviced = years.filter((year) => year.dscr !== null);
  return section(
    'Debt service coverage ratio (DSCR)',
    yearly.table([
      profit,
      charges,
      termInterest,
      available,
      principal,
      termInterest,
      due,
      { ...yearly.divide('DSCR', available, due), style: 'total' },
      emis,
      allDue,
      allDue && { ...yearly.divide('DSCR with running loans', available, allDue), style: 'total' },
    ]),
    table(
      ['Over the whole loan', 'Times'],
      [
        totalRow('Average DSCR', averageCover(available, due)),
        allDue && row('Average DSCR with running loans', averageCover(available, allDue)),
      ],
    ),
    allDue &&
      note(
        'The running loans are set against this project’s earnings alone, without those of the present business.',
      ),
    {
      type: 'chart',
      title: 'DSCR, year by year',
      years: names.slice(0, serviced.length),
      series: [{ label: 'DSCR', values: serviced.map((year) => year.dscr) }],
      norm: {
        label: `Usual least for a year (${BANK_NORMS.lowestDscr})`,
        value: BANK_NORMS.lowestDscr,
      },
    },
  );
}

export function breakEven({ years }: Forecast, yearly: Yearly, { sales }: Earnings) {
  const variable = yearly.amounts('Variable costs', (year) => year.variableCosts);
  const contribution = yearly.sum('Contribution', [sales], [variable]);
  const fixed = yearly.amounts('Fixed costs, with interest', (year) => year.fixedCosts);
  const share = yearly.divide('Break-even, as a share of sales', fixed, contribution, 'percent');
  const partOf = (whole: Line, format: 'money' | 'percent') =>
    yearly.across((index) => {
      const part = figureAt(share, index);
      return part.value === null ? part : product([part, figureAt(whole, index)], format);
    });
  const used = line(
    '',
    years.map(({ utilisation }) => percent(utilisation)),
  );
  return section(
    'Break-even',
    yearly.table([
      sales,
      variable,
      contribution,
      fixed,
      line('Break-even sales', partOf(sales, 'money'), 'total'),
      share,
      line('As a share of capacity', partOf(used, 'percent')),
    ]),
  );
}

export function rateOfReturn(forecast: Forecast, names: string[]) {
  const flows = forecast.flows.map(money);
  const rate = { ...percent(forecast.irr), formula: forecast.irr === null ? undefined : { flows } };
  const nameOf = (year: number) => names[year - 1] ?? 'Cost of project';
  return section(
    'Internal rate of return (IRR)',
    table(
      ['Year', 'Cash before interest'],
      [...flows.map((flow, year) => row(nameOf(year), flow)), totalRow('IRR, a year', rate)],
    ),
    note('The last year includes the closing value of the assets and the working capital.'),
  );
}

export function ratios(yearly: Yearly, earnings: Earnings, position: Position) {
  const { currentAssets, currentLiabilities, termLoan, netWorth } = position;
  return section(
    'Ratios',
    yearly.table([
      yearly.divide('Gross profit to sales', earnings.gross, earnings.sales, 'percent'),
      yearly.divide('Profit after tax to sales', earnings.profit, earnings.sales, 'percent'),
      currentAssets,
      currentLiabilities,
      yearly.divide('Current ratio', currentAssets, currentLiabilities),
      yearly.divide('Debt to equity', termLoan, netWorth),
    ]),
  );
}

export function lowerSalesCase({ planned, lowerSales }: Outlook) {
  const cases = [planned, lowerSales];
  const drop = asPercent(1 - LOWER_SALES_SHARE);
  return section(
    `If sales are ${drop} lower`,
    table(
      ['Particulars', 'As planned', `Volume ${drop} lower`],
      [
        row('Sales in the first year', ...cases.map(({ first }) => money(first.sales))),
        row('Profit after tax in the first year', ...cases.map(({ first }) => money(first.profit))),
        row(
          'Profit after tax in all years',
          ...cases.map(({ years }) => money(sum(years, ({ profit }) => profit))),
        ),
        planned.averageDscr !== null &&
          row('Average DSCR', ...cases.map((each) => times(each.averageDscr))),
        planned.averageDscr !== null &&
          row('Lowest DSCR', ...cases.map((each) => times(each.lowestDscr))),
        row('Internal rate of return', ...cases.map(({ irr }) => percent(irr))),
      ],
    ),
  );
}
