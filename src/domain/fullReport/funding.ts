import { englishOf } from '../i18n';
import { ASSET_KINDS } from '../projectReport/kinds';
import type { Plan } from '../projectReport/plan';
import type { Project } from '../projectReport/project';
import { expectedSubsidy } from '../projectReport/subsidy';
import { TERMS } from '../schemes/terms';
import { heading, note, row, section, table, text, totalRow } from './blocks';
import { money, number, price, product, quotient, total, type Figure } from './figure';
import { inRupees, monthAndYear } from './names';

function subsidyText(plan: Plan): string | undefined {
  const subsidy = expectedSubsidy(plan);
  if (!subsidy) return undefined;
  const { amount, base, share, special, area } = subsidy;
  const asOf = monthAndYear.format(new Date(TERMS.pmegp.asOf));
  return `A PMEGP subsidy of ${inRupees(amount, plan)} is expected: ${share}% of ${inRupees(base, plan)}, the rate for ${special ? 'a special' : 'the general'} category in ${area === 'rural' ? 'a rural' : 'an urban'} area. This is on the scheme’s terms to ${asOf}; later terms are not confirmed. The bank holds the subsidy for three years, so the projections do not count it.`;
}

/** The cost of the project, item by item, and the means of finance. */
export function costAndFinance({ plan, financing }: Project) {
  const groups = ASSET_KINDS.flatMap(({ value, label }) => {
    const items = plan.assets
      .filter(({ kind }) => kind === value)
      .map(({ name, quantity, rate }) => {
        const factors = [number(quantity), price(rate)];
        return { name, factors, amount: product(factors) };
      });
    const amount = total(items.map((item) => item.amount));
    return items.length > 0 ? { name: englishOf(label), items, amount } : [];
  });
  const fixedAssets = total(groups.map(({ amount }) => amount));
  const workingCapital = money(financing.workingCapital);
  const cost = total([...groups.map(({ amount }) => amount), workingCapital]);
  const isItemised = plan.assets.some(({ head }) => !head) || groups.length < plan.assets.length;

  const sources = Object.entries({
    'Promoter’s contribution': financing.ownFunds,
    'Term loan': financing.termLoan,
    'Cash credit': financing.cashCredit,
    'Funds still to be arranged': financing.shortfall,
  }).flatMap(([name, amount]) => (amount > 0 ? { name, amount: money(amount) } : []));
  const funds = total(sources.map(({ amount }) => amount));
  const withShare = (amount: Figure, whole: Figure) => [amount, quotient(amount, whole, 'percent')];

  return [
    section(
      'Cost of project',
      table(
        ['Particulars', 'Amount', 'Share'],
        [
          ...groups.map(({ name, amount }) => row(name, ...withShare(amount, cost))),
          financing.workingCapital > 0 &&
            row('Working capital', ...withShare(workingCapital, cost)),
          totalRow('Total cost of project', ...withShare(cost, cost)),
        ],
      ),
      isItemised &&
        table(
          ['Item', 'Quantity', 'Rate (₹)', 'Amount'],
          [
            ...groups.flatMap(({ name, items }) => [
              heading(name),
              ...items.map((item) => row(item.name, ...item.factors, item.amount)),
            ]),
            totalRow('Total, before working capital', '', '', fixedAssets),
          ],
          'Machines and other items',
        ),
    ),
    section(
      'Means of finance',
      table(
        ['Source', 'Amount', 'Share'],
        [
          ...sources.map(({ name, amount }) => row(name, ...withShare(amount, funds))),
          totalRow('Total means of finance', ...withShare(funds, funds)),
        ],
      ),
      financing.spareCash >= 1 &&
        note(
          `The funds exceed the cost by ${inRupees(financing.spareCash, plan)}, which is opening cash.`,
        ),
      text(subsidyText(plan), 'Subsidy'),
    ),
  ];
}

export function trackRecord({ pastYears, runningLoans }: Plan) {
  const loans = runningLoans.map((loan) => ({ ...loan, emi: price(loan.emi) }));
  return section(
    'Past years and running loans',
    pastYears.length > 0 &&
      table(
        ['Year', 'Sales', 'Profit', 'Profit to sales'],
        pastYears.map(({ year, sales, profit }) => {
          const [sold, earned] = [money(sales), money(profit)];
          return row(year, sold, earned, quotient(earned, sold, 'percent'));
        }),
        'Past years, as stated by the promoter',
      ),
    loans.length > 0 &&
      table(
        ['Lender', 'EMI (₹)', 'Months left'],
        [
          ...loans.map(({ lender, emi, monthsLeft }) => row(lender, emi, number(monthsLeft))),
          totalRow(
            'Total',
            total(
              loans.map(({ emi }) => emi),
              [],
              'price',
            ),
            '',
          ),
        ],
        'Running loans',
      ),
  );
}
