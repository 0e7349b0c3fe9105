// What a branch manager asks, answered from the owner's own figures and in her language.
import { t } from '@lingui/core/macro';
import { translate } from '@/domain/i18n';
import { formatWholeRupees as rupees } from '@/domain/money';
import { formatRatio, sum } from '@/domain/numbers';
import { cashCreditOf } from '@/domain/projectReport/cashCredit';
import { BENCHMARKS } from '@/domain/projectReport/checks';
import { yearName } from '@/domain/projectReport/financialYear';
import { ASSET_HEADS } from '@/domain/projectReport/heads';
import { LOWER_SALES, withLowerSales, type Project } from '@/domain/projectReport/project';
import { emiIn } from '@/domain/projectReport/runningLoans';
import type { Words } from '@/domain/trades/words';
import { shownName } from '../rows/rowNames';

type Question = [question: string, answer: string] | false;

const MOST_NAMED = 3;
const monthly = (...yearly: { value: number }[]) => rupees(sum(yearly, ({ value }) => value) / 12);

function whatFor({ plan, finance }: Project, words?: Words): Question {
  const question = t`What is the money for?`;
  if (!plan.hasProject)
    return [
      question,
      plan.narrative.useOfFunds || t`For stock, and for the time that customers take to pay.`,
    ];
  const dearest = [...plan.assets].sort((a, b) => b.quantity * b.rate - a.quantity * a.rate);
  const named = dearest.slice(0, MOST_NAMED).map(({ head, name, quantity, rate }) => {
    const label = ASSET_HEADS.find((each) => each.head === head)?.label;
    return `${label ? translate(label) : shownName(words, name)} (${rupees(quantity * rate)})`;
  });
  const parts = [
    named.length > 0 && t`The largest items are: ${{ items: named.join(', ') }}.`,
    finance.workingCapital > 0 &&
      t`${{ amount: rupees(finance.workingCapital) }} is for stock and running costs.`,
  ];
  return [question, parts.filter(Boolean).join(' ')];
}

function aboutThePast(project: Project): Question[] {
  const { operations, accounts } = project;
  if (!operations.history) return [];
  const { start, sales, profit } = operations.history.last;
  const { stock, debtors, creditors } = accounts.first;
  return [
    [
      t`How is the business doing?`,
      t`In ${{ year: yearName(start) }} it sold ${{ sales: rupees(sales.value) }}, and made a profit of ${{ profit: rupees(profit.value) }}.`,
    ],
    cashCreditOf(project).sought > 0 && [
      t`What stands behind the cash credit?`,
      t`Stock of ${{ stock: rupees(stock.value) }} and customers’ dues of ${{ debtors: rupees(debtors.value) }}, less ${{ creditors: rupees(creditors.value) }} owed to suppliers, by the end of the first year.`,
    ],
  ];
}

function aboutEarnings(project: Project): Question[] {
  const { plan, accounts, hasSales } = project;
  if (!hasSales) return [];
  const { first, averageDscr } = accounts;
  const lower = withLowerSales(project).first.profit.value;
  const [profit, fall] = [first.profit.value, Math.round(100 * (1 - LOWER_SALES))];
  const costs = {
    materials: monthly(first.materials),
    others: monthly(first.wages, first.salaries, first.productionExpenses, first.otherExpenses),
  };
  return [
    [
      t`How much will you sell, and to whom?`,
      `${t`About ${{ sales: monthly(first.sales) }} a month in the first year.`} ${plan.narrative.market || t`Your report does not say who buys, so be ready to name some customers.`}`,
    ],
    [
      t`What are your costs each month?`,
      first.materials.value > 0
        ? t`${{ materials: costs.materials }} for materials or goods, and ${{ others: costs.others }} for pay, rent and the rest.`
        : t`${{ others: costs.others }} for pay, rent and the rest.`,
    ],
    [
      t`What will you earn?`,
      profit >= 0
        ? t`A profit of about ${{ profit: monthly(first.profit) }} a month in the first year, after interest and tax.`
        : t`The first year makes a loss of ${{ amount: rupees(-profit) }}.`,
    ],
    averageDscr.value !== null && [
      t`Can you repay?`,
      t`For each ₹1 that is due, the business earns ₹${{ times: formatRatio(averageDscr.value) }}. Banks call this the DSCR, and look for ${{ benchmark: BENCHMARKS.averageDscr }}.`,
    ],
    [
      t`What if sales are ${fall}% lower?`,
      lower >= 0
        ? t`The first year’s profit would be about ${{ profit: rupees(lower / 12) }} a month.`
        : t`The first year would make a loss of ${{ amount: rupees(-lower) }}. Think how you would cover that.`,
    ],
  ];
}

function aboutOtherLoans({ plan }: Project): Question {
  const emis = sum(plan.runningLoans, (loan) => emiIn({ ...loan, paidFromOtherIncome: false }, 0));
  const lenders = plan.runningLoans.map(({ lender }) => lender).join(', ');
  return [
    t`Do you have other loans?`,
    lenders
      ? t`EMIs of ${{ amount: rupees(emis) }} a month, to ${lenders}.`
      : t`Your report lists no EMI. The bank will see any that you pay in your credit record.`,
  ];
}

/** `words` are the translations of the trade that the plan began from. */
export function questionsOn(project: Project, words?: Words) {
  const { plan, finance, accounts } = project;
  const share = Math.round((100 * finance.ownFunds) / (accounts.funding.cost.value || 1));
  const questions: Question[] = [
    whatFor(project, words),
    plan.hasProject && [
      t`How much are you putting in?`,
      t`${{ amount: rupees(finance.ownFunds) }}, which is ${share}% of the cost. Be ready to show where it is.`,
    ],
    ...aboutThePast(project),
    ...aboutEarnings(project),
    aboutOtherLoans(project),
  ];
  return questions.filter((each) => each !== false);
}
