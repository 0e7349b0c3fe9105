import { formatWholeRupees } from '../money';
import { formatNumber } from '../numbers';
import type { Forecast, ForecastYear } from '../projectReport/forecast';
import type { Expense, Plan } from '../projectReport/plan';
import type { Project } from '../projectReport/project';
import { CEILINGS } from '../projectReport/workingCapital';
import { heading, note, row, section, table, totalRow } from './blocks';
import { countOf, money, number, percent, price, product, total } from './figure';
import { figureAt, line, plain, unlessNil, type Line, type Statement } from './lines';

type Yearly = Statement<ForecastYear>;

const nameOf = ({ name }: { name: string }, index: number) => name || `Product ${index + 1}`;

export function productsAndSales(plan: Plan, { years }: Forecast, yearly: Yearly) {
  const rows = plan.products.map((each, index) => ({ ...each, name: nameOf(each, index), index }));
  const made = rows.filter((each) => 'price' in each);
  const resold = rows.filter((each) => 'marginPct' in each);
  const perProduct = (part: 'sales' | 'materials') =>
    rows.map(({ name, index }) =>
      yearly.amounts(name, (year) => year.products[index]?.[part] ?? 0),
    );
  const [sold, used] = [perProduct('sales'), perProduct('materials')];
  const sales = yearly.sum('Total sales', sold);
  const materials = yearly.sum('Total materials and purchases', used);

  const content = section(
    'Products and sales',
    made.length > 0 &&
      table(
        ['Product', 'Unit', 'Capacity a year', 'Price (₹)', 'Materials (₹)', 'Sales at capacity'],
        made.map((each) => {
          const factors = [number(each.capacityPerYear), price(each.price)];
          return row(each.name, each.unit, ...factors, price(each.materialCost), product(factors));
        }),
      ),
    resold.length > 0 &&
      table(
        ['Goods bought and resold', 'Sales a year at capacity', 'Margin'],
        resold.map((each) =>
          row(each.name, money(each.salesPerYear), percent(each.marginPct / 100)),
        ),
      ),
    yearly.table(
      [
        line(
          'Capacity used',
          years.map(({ utilisation }) => percent(utilisation)),
        ),
        made.length > 0 && heading('Quantity sold'),
        ...made.map(({ name, unit, index }) =>
          line(
            unit ? `${name} (${unit})` : name,
            years.map((year) => number(year.products[index]?.unitsSold ?? 0)),
          ),
        ),
        heading('Sales'),
        ...sold,
        sales,
        heading('Materials and purchases'),
        ...used.map(unlessNil),
        materials,
      ],
      'Year by year',
    ),
  );
  return { sales, materials, content };
}

export function staffList({ staff, assumptions }: Plan) {
  // One total for all pay is no list. It is in the profit and loss.
  if (staff.every(({ head }) => head)) return undefined;
  const rows = staff.map(({ role, count, monthlyPay, production }) => {
    const [people, pay] = [number(count), price(monthlyPay)];
    const work = production ? 'Production' : 'Office and sales';
    return { role, work, people, pay, yearly: product([people, pay, number(12)]) };
  });
  const pay = total(rows.map(({ yearly }) => yearly));
  const benefits = product([pay, percent(assumptions.benefits / 100)]);
  const people = total(
    rows.map((each) => each.people),
    [],
    'number',
  );
  return section(
    'Staff',
    table(
      ['Role', 'Work', 'Number', 'Pay a month (₹)', 'Pay a year'],
      [
        ...rows.map((each) => row(each.role, each.work, each.people, each.pay, each.yearly)),
        assumptions.benefits > 0 &&
          row(`Benefits at ${assumptions.benefits}%`, '', '', '', benefits),
        totalRow(
          'Total in the first year',
          '',
          people,
          '',
          assumptions.benefits > 0 ? total([pay, benefits]) : pay,
        ),
      ],
    ),
  );
}

function basisOf({ basis, amount }: Expense): string {
  if (typeof amount !== 'number' || basis === 'byYear') return '';
  if (basis === 'percentOfSales') return ` (${formatNumber(amount)}% of sales)`;
  return basis === 'monthly' ? ` (${formatWholeRupees(amount)} a month)` : ' (follows output)';
}

export function expenseList(plan: Plan, { first }: Forecast, yearly: Yearly) {
  const lines = plan.expenses.map((expense, index) =>
    yearly.amounts(expense.name + basisOf(expense), (year) => year.expenses[index]?.amount ?? 0),
  );
  const part = (isProduction: boolean) =>
    lines.filter((_, index) => first.expenses[index]?.isProduction === isProduction);
  return {
    production: plain(yearly.sum('Power, repairs and consumables', part(true))),
    other: plain(yearly.sum('Rent, selling and other expenses', part(false))),
    content: section(
      'Expenses',
      lines.length > 0 && yearly.table([...lines, yearly.sum('Total expenses', lines)]),
    ),
  };
}

export function workingCapitalStatement({ plan, financing }: Project, yearly: Yearly, sales: Line) {
  const { materialDays, finishedDays, debtorDays, creditorDays } = plan.assumptions;
  const held = (label: string, days: number, amount: (year: ForecastYear) => number) =>
    yearly.amounts(`${label} (${countOf(days, 'day')})`, amount);
  const parts = [
    held('Stock of materials and goods', materialDays, (year) => year.materialStock),
    held('Finished stock', finishedDays, (year) => year.finishedStock),
    held('Debtors', debtorDays, (year) => year.debtors),
  ].map(unlessNil);
  const stockAndDebtors = yearly.sum('Stock and debtors', parts);
  const creditors = held('Less creditors', creditorDays, (year) => year.creditors);
  const net = yearly.sum('Net working capital', [stockAndDebtors], [creditors]);
  const ceiling = (share: number, of: Line) => product([figureAt(of, 0), percent(share / 100)]);

  const content = section(
    'Working capital',
    yearly.table([...parts, stockAndDebtors, creditors, net]),
    table(
      ['Particulars', 'Amount'],
      [
        row('Working capital in the cost of project', money(financing.workingCapital)),
        ...(financing.cashCredit > 0
          ? [
              row(
                `Ceiling by turnover: ${CEILINGS.ofSales}% of sales`,
                ceiling(CEILINGS.ofSales, sales),
              ),
              row(
                `Ceiling by stock: ${CEILINGS.ofWorkingCapital}% of stock and debtors less creditors`,
                ceiling(CEILINGS.ofWorkingCapital, net),
              ),
              totalRow('Cash credit sought', money(financing.cashCredit)),
            ]
          : []),
      ],
      'In the first year',
    ),
    financing.cashCredit > 0 &&
      note(
        'The two ceilings are those that banks usually work out. The bank decides which applies.',
      ),
  );
  return { stockAndDebtors, creditors, content };
}
