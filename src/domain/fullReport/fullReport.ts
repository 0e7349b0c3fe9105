import { LIMITS } from '../limits';
import { formatPhone } from '../phone';
import { addressOf } from '../projectReport/planFacts';
import { loanAskedIn, type Project } from '../projectReport/project';
import { breakEven, debtServiceCover, lowerSalesCase, rateOfReturn, ratios } from './analysis';
import { assumptionList } from './assumptions';
import { note, present, section, type Maybe, type Report, type Section } from './blocks';
import { statementsOver, type Statements } from './byYear';
import { cashCreditLimit, workingCapitalHeld } from './cashCredit';
import { declaration, enclosures } from './closing';
import { costOfProject, meansOfFinance } from './funding';
import { inRupees, longDate, purposeText, spelledOut } from './names';
import { expenseList, productsAndSales, staffList, workingCapitalStatement } from './operations';
import { atAGlance } from './overview';
import { presentBusiness, presentLoanSchedule, trackRecord } from './past';
import { promoter, security, theBusiness } from './people';
import {
  depreciationSchedule,
  monthlyRepayment,
  repaymentSchedule,
  subsidySchedule,
} from './schedules';
import { balanceSheet, cashFlow, profitAndLoss } from './statements';

type Writer = (project: Project, statements: Statements) => Maybe<Section>;

const NO_SALES =
  'Profit and loss, cash flow, the balance sheet and the ratios are left out, because they need a selling price and either expected sales or a capacity.';

const FUNDING = [costOfProject, meansOfFinance];
const PROJECT = [productsAndSales, staffList, expenseList];

// prettier-ignore
const ACCOUNTS = [
  profitAndLoss, cashFlow, balanceSheet, depreciationSchedule, repaymentSchedule, subsidySchedule, presentLoanSchedule,
  debtServiceCover, breakEven, ratios, rateOfReturn, lowerSalesCase,
];

/** The sections between the people and the assumptions. */
function writersFor({ plan, hasSales }: Project): Writer[] {
  const noSales = () => section('Projections', note(NO_SALES));
  if (!hasSales)
    return [
      ...FUNDING,
      staffList,
      depreciationSchedule,
      repaymentSchedule,
      noSales,
      security,
      trackRecord,
    ];
  if (!plan.past)
    return [...FUNDING, ...PROJECT, workingCapitalStatement, ...ACCOUNTS, security, trackRecord];
  const project = plan.hasProject ? [...FUNDING, ...PROJECT, presentBusiness] : [];
  return [trackRecord, ...project, workingCapitalHeld, cashCreditLimit, ...ACCOUNTS, security];
}

function coverOf(project: Project, today: Date): Report['cover'] {
  const { plan, accounts } = project;
  const { business, promoter: person, scheme, hasProject } = plan;
  const { loanSought = 0, limitNow = 0 } = loanAskedIn(project);
  const subject = business.nature?.split('\n')[0] ?? '';
  const entries: [string, string | false | undefined][] = [
    ['Promoter', person.name],
    ['Purpose', plan.past && purposeText(project)],
    ['Cost of project', hasProject && inRupees(accounts.funding.cost.value, plan)],
    ['Present limit', limitNow > 0 && inRupees(limitNow, plan)],
    [hasProject ? 'Loan sought' : 'Limit sought', loanSought > 0 && inRupees(loanSought, plan)],
    ['Scheme', spelledOut(scheme.loanType)],
    ['Prepared by', plan.narrative.preparedBy],
    ['Prepared on', longDate.format(today)],
  ];
  return {
    kind: hasProject ? 'Detailed project report' : 'Cash credit proposal',
    name: business.name ?? '',
    // A long description belongs in its own section.
    subject: subject.length <= LIMITS.titleLength && subject !== business.name ? subject : '',
    lines: present([addressOf(business), formatPhone(business.phone)]),
    facts: entries.flatMap(([label, value]): [string, string][] => (value ? [[label, value]] : [])),
  };
}

/** The report for the bank. It is in English, whatever the user's language. */
export function fullReport(project: Project, today: Date, annexes: Section[] = []): Report {
  const { plan, accounts } = project;
  const statements = statementsOver(accounts.years);
  const sections = present([
    atAGlance(project),
    promoter(plan),
    theBusiness(plan),
    ...writersFor(project).map((write) => write(project, statements)),
    assumptionList(project),
    enclosures(project),
    declaration(plan),
  ]);
  return {
    cover: coverOf(project, today),
    sections: sections.map((each, index) => ({ ...each, title: `${index + 1}. ${each.title}` })),
    annexes: present([monthlyRepayment(project), ...annexes]),
    inLakhs: plan.amountsInLakhs,
  };
}
