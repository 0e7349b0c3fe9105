import { sum } from '../numbers';
import type { Forecast, ForecastYear } from '../projectReport/forecast';
import type { Plan } from '../projectReport/plan';
import type { Project } from '../projectReport/project';
import { heading, note, section } from './blocks';
import { money, total } from './figure';
import { figureAt, line, plain, relabel, unlessNil, type Line, type Statement } from './lines';

type Yearly = Statement<ForecastYear>;

/** The lines that earlier sections have worked out. */
interface Trading {
  sales: Line;
  materials: Line;
  productionExpenses: Line;
  otherExpenses: Line;
}

export function profitAndLoss({ business }: Plan, yearly: Yearly, trading: Trading) {
  const { amounts, sum: addUp } = yearly;
  const payOf = (isProduction: boolean) => (year: ForecastYear) =>
    sum(year.pay, (pay) => (pay.isProduction === isProduction ? pay.amount : 0));
  const sales = relabel('Sales', trading.sales);
  const depreciation = amounts('Depreciation', (year) => year.assets.depreciation);
  const writeOff = amounts('Preliminary expenses written off', (year) => year.assets.writeOff);
  const termInterest = amounts('Interest on term loan', (year) => year.loan.interest);

  const making = [
    relabel('Materials and purchases', trading.materials),
    amounts('Wages', payOf(true)),
    trading.productionExpenses,
    depreciation,
  ].map(unlessNil);
  const production = addUp(
    business.activity === 'manufacturing' ? 'Cost of production' : 'Direct costs',
    making,
  );
  const opening = unlessNil(
    amounts('Add opening finished stock', (year) => year.before.finishedStock),
  );
  const closing = unlessNil(amounts('Less closing finished stock', (year) => year.finishedStock));
  const costOfSales = closing && addUp('Cost of sales', [production, opening], [closing]);
  const gross = addUp('Gross profit', [sales], [costOfSales || production]);
  const overheads = [
    amounts('Office and sales salaries', payOf(false)),
    trading.otherExpenses,
    writeOff,
    termInterest,
    amounts('Interest on cash credit', (year) => year.cashCreditInterest),
  ].map(unlessNil);
  const beforeTax = addUp('Profit before tax', [gross], overheads);
  const tax = amounts('Income tax', (year) => year.tax);
  const profit = addUp('Profit after tax', [beforeTax], [tax]);

  const rows = [
    { ...sales, style: 'total' as const },
    ...making,
    production,
    opening,
    closing,
    costOfSales,
    gross,
    ...overheads,
    beforeTax,
    tax,
    profit,
  ];
  return {
    sales,
    gross,
    profit: plain(profit),
    termInterest,
    charges: plain(
      addUp('Depreciation and write-off', [unlessNil(depreciation), unlessNil(writeOff)]),
    ),
    content: section('Projected profit and loss', yearly.table(rows)),
  };
}

export type Earnings = ReturnType<typeof profitAndLoss>;

export function cashFlow({ financing }: Project, yearly: Yearly, { profit, charges }: Earnings) {
  const { amounts, sum: addUp } = yearly;
  const atStart = (label: string, amount: number) =>
    amounts(label, ({ year }) => (year === 1 ? amount : 0));
  const sources = [
    atStart('Promoter’s contribution', financing.ownFunds),
    atStart('Term loan', financing.termLoan),
    atStart('Cash credit', financing.cashCredit),
    atStart('Funds still to be arranged', financing.shortfall),
    profit,
    charges,
  ].map(unlessNil);
  const principal = amounts('Term loan repaid', (year) => year.loan.principal);
  const drawings = amounts('Drawings', (year) => year.drawings);
  const uses = [
    atStart('Assets and preliminary expenses', financing.cost - financing.workingCapital),
    amounts('Increase in net working capital', (year) =>
      year.year === 1 ? year.workingCapital : year.workingCapitalGrowth,
    ),
    principal,
    drawings,
  ].map(unlessNil);
  const [inflow, outflow] = [addUp('Total sources', sources), addUp('Total uses', uses)];
  const surplus = plain(addUp('Surplus for the year', [inflow], [outflow]));

  const opening = [money(0)];
  for (const figure of surplus.figures) opening.push(total([...opening.slice(-1), figure]));
  const cash = line('Closing cash', opening.slice(1), 'total');
  // A year's opening cash is the very figure that closed the year before.
  const rows = [
    heading('Sources'),
    ...sources,
    inflow,
    heading('Uses'),
    ...uses,
    outflow,
    line('Opening cash', opening.slice(0, -1)),
    surplus,
    cash,
  ];
  return { cash, principal, drawings, content: section('Projected cash flow', yearly.table(rows)) };
}

interface Balances {
  profit: Line;
  drawings: Line;
  cash: Line;
  stockAndDebtors: Line;
  creditors: Line;
}

export function balanceSheet(
  { financing }: Project,
  { years }: Forecast,
  yearly: Yearly,
  known: Balances,
) {
  const { amounts, sum: addUp } = yearly;
  const capital = [money(financing.ownFunds)];
  years.forEach((_, index) =>
    capital.push(
      total(
        [...capital.slice(-1), figureAt(known.profit, index)],
        [figureAt(known.drawings, index)],
      ),
    ),
  );
  const netWorth = line('Net worth', capital.slice(1), 'total');
  const termLoan = amounts('Term loan', (year) => year.loan.closing);
  const cashCredit = amounts('Cash credit', () => financing.cashCredit);
  const creditors = relabel('Creditors', known.creditors);
  const debts = [
    termLoan,
    cashCredit,
    creditors,
    amounts('Funds still to be arranged', () => financing.shortfall),
  ].map(unlessNil);

  const valueOf = (isPreliminary: boolean) => (year: ForecastYear) =>
    sum(year.assets.lines, ({ asset, closing }) =>
      (asset.kind === 'preliminary') === isPreliminary ? closing : 0,
    );
  const [stockAndDebtors, cash] = [
    plain(known.stockAndDebtors),
    relabel('Cash and bank', known.cash),
  ];
  const assets = [
    unlessNil(amounts('Fixed assets, after depreciation', valueOf(false))),
    unlessNil(amounts('Preliminary expenses', valueOf(true))),
    stockAndDebtors,
    cash,
  ];

  const content = section(
    'Projected balance sheet',
    yearly.table([
      heading('Liabilities'),
      line('Opening capital', capital.slice(0, -1)),
      relabel('Add profit after tax', known.profit),
      relabel('Less drawings', known.drawings),
      netWorth,
      ...debts,
      addUp('Total liabilities', [netWorth, ...debts]),
      heading('Assets'),
      ...assets,
      addUp('Total assets', assets),
    ]),
    years.some((year) => year.cash <= -1) &&
      note('Cash in brackets is a shortage that the promoter must meet.'),
  );
  return {
    netWorth,
    termLoan,
    currentAssets: plain(addUp('Current assets', [stockAndDebtors, cash])),
    currentLiabilities: plain(
      addUp('Current liabilities', [
        unlessNil(cashCredit),
        creditors,
        amounts('', (year) => year.dueNextYear),
      ]),
    ),
    content,
  };
}

export type Position = ReturnType<typeof balanceSheet>;
