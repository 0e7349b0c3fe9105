import { LIMITS } from '../limits';
import { formatPhone } from '../phone';
import { addressOf } from '../projectReport/plan';
import type { Project } from '../projectReport/project';
import { breakEven, debtServiceCover, lowerSalesCase, rateOfReturn, ratios } from './analysis';
import { note, present, section, text, type Report, type Section } from './blocks';
import { assumptionList, declaration, enclosures } from './closing';
import { costAndFinance, trackRecord } from './funding';
import { statementOver } from './lines';
import { inRupees, longDate, spelledOut } from './names';
import { expenseList, productsAndSales, staffList, workingCapitalStatement } from './operations';
import { atAGlance, promoter, theBusiness } from './overview';
import { depreciationSchedule, repaymentSchedule } from './schedules';
import { balanceSheet, cashFlow, profitAndLoss } from './statements';
import { yearNames } from './years';

const NO_SALES =
  'Profit and loss, cash flow, the balance sheet and the ratios are left out, because they need a selling price and either expected sales or a capacity.';

/** Each statement takes its lines from the ones before it, so the workbook's formulas link them. */
function projections(project: Project, names: string[]): (Section | undefined)[] {
  const { plan, outlook } = project;
  const schedules = [depreciationSchedule(project, names), repaymentSchedule(project, names)];
  if (!outlook) return [staffList(plan), ...schedules, section('Projections', note(NO_SALES))];

  const { planned } = outlook;
  const yearly = statementOver(planned.years, names);
  const products = productsAndSales(plan, planned, yearly);
  const expenses = expenseList(plan, planned, yearly);
  const capital = workingCapitalStatement(project, yearly, products.sales);
  const earnings = profitAndLoss(plan, yearly, {
    ...products,
    productionExpenses: expenses.production,
    otherExpenses: expenses.other,
  });
  const flows = cashFlow(project, yearly, earnings);
  const position = balanceSheet(project, planned, yearly, { ...earnings, ...flows, ...capital });
  return [
    products.content,
    staffList(plan),
    ...[expenses, capital, earnings, flows, position].map(({ content }) => content),
    ...schedules,
    debtServiceCover(planned, yearly, { ...earnings, principal: flows.principal }, names),
    breakEven(planned, yearly, earnings),
    ratios(yearly, earnings, position),
    rateOfReturn(planned, names),
    lowerSalesCase(outlook),
  ];
}

function coverOf({ plan, financing }: Project, today: Date): Report['cover'] {
  const { business, promoter: person, scheme } = plan;
  const loan = financing.termLoan + financing.cashCredit;
  const subject = business.nature?.split('\n')[0] ?? '';
  const entries: [string, string | false | undefined][] = [
    ['Promoter', person.name],
    ['Cost of project', inRupees(financing.cost, plan)],
    ['Loan sought', loan > 0 && inRupees(loan, plan)],
    ['Scheme', spelledOut(scheme.loanType)],
    ['Prepared on', longDate.format(today)],
  ];
  return {
    name: business.name ?? '',
    // A long description belongs in its own section.
    subject: subject.length <= LIMITS.titleLength && subject !== business.name ? subject : '',
    lines: present([addressOf(business), formatPhone(business.phone)]),
    facts: entries.flatMap(([label, value]): [string, string][] => (value ? [[label, value]] : [])),
  };
}

/** The report for the bank. It is in English, whatever the user's language. */
export function fullReport(project: Project, today: Date): Report {
  const { plan, schedule } = project;
  const names = yearNames(schedule.length, plan.business.startMonth, today);
  const sections = present([
    atAGlance(project, names),
    promoter(plan),
    theBusiness(plan),
    ...costAndFinance(project),
    ...projections(project, names),
    section('Security offered', text(plan.narrative.security)),
    trackRecord(plan),
    assumptionList(project),
    enclosures(plan),
    declaration(plan),
  ]);
  return {
    cover: coverOf(project, today),
    sections: sections.map((each, index) => ({ ...each, title: `${index + 1}. ${each.title}` })),
    inLakhs: plan.amountsInLakhs,
  };
}
