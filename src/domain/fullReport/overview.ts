import { englishOf } from '../i18n';
import { CRORE, formatWholeRupees, LAKH } from '../money';
import type { Accounts } from '../projectReport/accounts';
import { cashCreditOf } from '../projectReport/cashCredit';
import { CHECK_LABELS, type Check } from '../projectReport/checks';
import { yearName } from '../projectReport/financialYear';
import { instalmentCount, monthlyPayment } from '../projectReport/loan';
import type { Finance } from '../projectReport/plan';
import { headCount } from '../projectReport/planFacts';
import { allMonthlyPayments, type Project } from '../projectReport/project';
import { facts, note, row, section, table, text, type Chart } from './blocks';
import { basisName } from './byYear';
import { asPercent, countOf, formatFigure } from './format';
import { inRupees, purposeText, spelledOut } from './names';

type Fact = Parameters<typeof facts>[0][number];

function repayment(terms: Finance): string {
  const after =
    terms.moratorium > 0 ? `, after a moratorium of ${countOf(terms.moratorium, 'month')}` : '';
  const kind = terms.repayment === 'emi' ? 'EMI' : 'monthly instalment';
  return `${countOf(instalmentCount(terms), kind)}${after}, at ${terms.rate}% a year`;
}

function salesChart({ periods: years }: Accounts): Chart {
  const largest = Math.max(...years.map(({ sales }) => sales.value));
  const [size, unit] = largest >= 10 * CRORE ? [CRORE, 'crore'] : [LAKH, 'lakh'];
  return {
    type: 'chart',
    title: `Sales and profit, in ₹ ${unit}`,
    years: years.map(({ start }) => yearName(start)),
    series: [
      { label: 'Sales', values: years.map(({ sales }) => sales.value / size) },
      { label: 'Profit after tax', values: years.map(({ profit }) => profit.value / size) },
    ],
  };
}

/** The funds and the accounts' differences stand elsewhere, and no bank sets a benchmark for the rate of return. */
const NOT_KEY: Check['code'][] = ['unfunded', 'excess', 'irr', 'books'];

function keyFigures({ verdict, plan }: Project) {
  const rows = verdict.checks
    .filter(({ code }) => !NOT_KEY.includes(code))
    .map(({ code, figure, year, bound, benchmark }) => {
      const limit = formatFigure({ ...figure, value: benchmark }, plan.amountsInLakhs);
      const usual = limit === '–' && bound === 'least' ? 'Not below nil' : `At ${bound} ${limit}`;
      const when = year === undefined ? '' : yearName(plan.firstYear + year - 1);
      return row(englishOf(CHECK_LABELS[code]), usual, when, figure);
    });
  if (rows.length === 0) return [];
  return [
    table(['Key figure', 'Benchmark', 'Year', 'Projected'], rows),
    Boolean(plan.past?.estimateCount) &&
      note(
        `Cash and growth cover the estimated years too. The other key figures are of the years from ${yearName(plan.firstYear)}, when the request is taken as granted.`,
      ),
  ];
}

function projectFacts({ plan, finance, accounts: { funding }, scheme }: Project): Fact[] {
  const amount = (rupees: number) => rupees >= 0.5 && inRupees(rupees, plan);
  const share = asPercent(finance.ownFunds / funding.funds.value || 0);
  const subsidy = scheme?.subsidy && inRupees(scheme.subsidy.amount, plan);
  return [
    ['Cost of project', plan.hasProject && inRupees(funding.cost.value, plan)],
    [
      'Promoter’s contribution',
      plan.hasProject ? `${inRupees(finance.ownFunds, plan)} (${share})` : amount(finance.ownFunds),
    ],
    ['Term loan', amount(finance.termLoan)],
    ['Cash credit', !plan.past && amount(finance.cashCredit)],
    ['Funds still to be arranged', amount(funding.unfunded.value)],
    ['Subsidy expected', subsidy && `${subsidy} under PMEGP, not counted in the projections`],
    ['Repayment', finance.termLoan > 0 && repayment(finance)],
  ];
}

function runningFacts(project: Project): Fact[] {
  const { plan, operations, finance } = project;
  const last = operations.history?.last;
  if (!last) return [];
  const { limitNow, sought } = cashCreditOf(project);
  const rise =
    finance.cashCredit > 0 ? `raised by ${inRupees(finance.cashCredit, plan)}` : 'as now';
  const year = `${yearName(last.start)} (${basisName(last.basis).toLowerCase()})`;
  return [
    ['Present cash credit limit', limitNow > 0 && inRupees(limitNow, plan)],
    [
      'Cash credit limit sought',
      sought > 0 &&
        `${inRupees(sought, plan)}${limitNow > 0 ? `, ${rise}` : ''}, at ${finance.rate}% a year`,
    ],
    [`Sales in ${year}`, inRupees(last.sales.value, plan)],
    [`Profit in ${year}`, inRupees(last.profit.value, plan)],
    [`Net worth at the end of ${yearName(last.start)}`, inRupees(last.netWorth.value, plan)],
  ];
}

const PROJECT_ALONE =
  'The business is already running, and its accounts were not given. This report covers the new project alone: it leaves out the present sales, assets and capital.';

export function atAGlance(project: Project) {
  const { stated, plan, operations, finance, accounts, hasSales } = project;
  const { first, irr } = accounts;
  const [staff = 0, year] = [headCount(stated), yearName(first.start)];
  const payment = plan.past ? allMonthlyPayments(project) : monthlyPayment(finance);
  const breakEven = first.breakEven.value;
  return section(
    plan.hasProject ? 'Project at a glance' : 'Proposal at a glance',
    plan.purpose !== 'start' && !plan.past && text(PROJECT_ALONE),
    facts([
      ['Name of the business', plan.business.name],
      ['Promoter', plan.promoter.name],
      ['Purpose', plan.past && purposeText(project)],
      ['Scheme', spelledOut(plan.scheme.loanType)],
      ...projectFacts(project),
      ...runningFacts(project),
      [
        'Highest monthly payment',
        payment > 0 &&
          `${formatWholeRupees(payment)}, ${plan.past ? 'on all loans and ' : ''}with all interest`,
      ],
      ['Employment', staff > 0 && countOf(staff, 'person')],
      [`Sales in ${year}`, hasSales && inRupees(first.sales.value, plan)],
      [`Profit after tax in ${year}`, hasSales && inRupees(first.profit.value, plan)],
      [
        'Break-even in the first year',
        hasSales &&
          (breakEven === null ? 'Not reached' : `${asPercent(breakEven)} of that year’s sales`),
      ],
      [
        'Internal rate of return',
        operations.projectHasSales && irr.value !== null && formatFigure(irr),
      ],
    ]),
    ...keyFigures(project),
    hasSales && salesChart(accounts),
  );
}
