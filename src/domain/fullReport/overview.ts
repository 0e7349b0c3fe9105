import { CRORE, LAKH } from '../money';
import { formatNumber } from '../numbers';
import { formatPhone } from '../phone';
import type { Forecast } from '../projectReport/forecast';
import { instalmentCount } from '../projectReport/loan';
import { addressOf, headCount, type Plan } from '../projectReport/plan';
import type { Project } from '../projectReport/project';
import { ratio } from '../projectReport/ratios';
import { expectedSubsidy } from '../projectReport/subsidy';
import { CATEGORIES, SCHOOLING } from '../schemes/applicant';
import { facts, section, text, type Chart } from './blocks';
import { asPercent, asRatio, countOf } from './figure';
import { inRupees, monthAndYear, nameIn, spelledOut } from './names';
import { parseMonth } from './years';

function repayment({ terms }: Project): string {
  const after =
    terms.moratorium > 0 ? `, after a moratorium of ${countOf(terms.moratorium, 'month')}` : '';
  const kind = terms.repayment === 'emi' ? 'EMI' : 'monthly instalment';
  return `${countOf(instalmentCount(terms), kind)}${after}, at ${terms.ratePct}% a year`;
}

function salesChart({ years }: Forecast, names: string[]): Chart {
  const largest = Math.max(...years.map(({ sales }) => sales));
  const [size, unit] = largest >= 10 * CRORE ? [CRORE, 'crore'] : [LAKH, 'lakh'];
  return {
    type: 'chart',
    title: `Sales and profit, in ₹ ${unit}`,
    years: names,
    series: [
      { label: 'Sales', values: years.map(({ sales }) => sales / size) },
      { label: 'Profit after tax', values: years.map(({ profit }) => profit / size) },
    ],
  };
}

export function atAGlance(project: Project, names: string[]) {
  const { plan, financing, outlook } = project;
  const { cost, spareCash, ownFunds, termLoan, cashCredit, shortfall } = financing;
  const amount = (rupees: number) => rupees >= 0.5 && inRupees(rupees, plan);
  const subsidy = expectedSubsidy(plan);
  const staff = plan.business.employees ?? headCount(plan.staff);
  const planned = outlook?.planned;
  const first = planned?.first;
  return section(
    'Project at a glance',
    facts([
      ['Name of the business', plan.business.name],
      ['Promoter', plan.promoter.name],
      ['Scheme', spelledOut(plan.scheme.loanType)],
      ['Cost of project', inRupees(cost, plan)],
      [
        'Promoter’s contribution',
        `${inRupees(ownFunds, plan)} (${asPercent(ratio(ownFunds, cost + spareCash))})`,
      ],
      ['Term loan', amount(termLoan)],
      ['Cash credit', amount(cashCredit)],
      ['Funds still to be arranged', amount(shortfall)],
      [
        'Subsidy expected',
        subsidy && `${inRupees(subsidy.amount, plan)} under PMEGP, not counted in the projections`,
      ],
      ['Repayment', termLoan > 0 && repayment(project)],
      ['Employment', Boolean(staff) && countOf(staff ?? 0, 'person')],
      [`Sales in ${names[0] ?? ''}`, first && inRupees(first.sales, plan)],
      [`Profit after tax in ${names[0] ?? ''}`, first && inRupees(first.profit, plan)],
      ['Average DSCR', planned && planned.averageDscr !== null && asRatio(planned.averageDscr)],
      [
        'Break-even in the first year',
        first &&
          (first.breakEvenSales === null
            ? 'Not reached'
            : `${asPercent(ratio(first.breakEvenSales, first.sales))} of that year’s sales`),
      ],
      ['Internal rate of return', planned && planned.irr !== null && asPercent(planned.irr)],
    ]),
    planned && salesChart(planned, names),
  );
}

export const promoter = ({ promoter: person, scheme, business }: Plan) =>
  section(
    'The promoter',
    facts([
      ['Name', person.name],
      ['Age', Boolean(person.age) && countOf(person.age ?? 0, 'year')],
      ['Gender', spelledOut(person.gender)],
      ['Category', nameIn(CATEGORIES, scheme.category)],
      ['Education', person.education || nameIn(SCHOOLING, scheme.schooling)],
      ['Address', addressOf(person)],
      ['Phone', formatPhone(person.phone)],
      ['Udyam number', business.udyam],
      ['PAN', null],
    ]),
    text(person.experience, 'Experience'),
  );

function standing(years: string | undefined) {
  if (years === '0') return 'New business';
  if (years === '6+') return 'Running for more than 5 years';
  return years && `Running for ${countOf(Number(years) || 0, 'year')}`;
}

export function theBusiness({ business, scheme, narrative, products: [main] }: Plan) {
  const { presentSales = 0 } = business;
  const unit = (main && 'unit' in main && main.unit) || 'units';
  const start = parseMonth(business.startMonth);
  return section(
    'The business',
    text(business.nature),
    facts([
      ['Constitution', spelledOut(business.entityType)],
      ['Industry', business.industry],
      ['Standing', standing(business.yearsInBusiness)],
      ['Present sales', presentSales > 0 && `${formatNumber(presentSales)} ${unit} a month`],
      ['Address', addressOf(business)],
      ['Location', scheme.area && (scheme.area === 'rural' ? 'Rural' : 'Urban')],
      ['Phone', formatPhone(business.phone)],
      ['Project starts working', start && monthAndYear.format(start)],
    ]),
    text(narrative.market, 'Market'),
    text(narrative.process, 'Process'),
    text(narrative.licences, 'Licences and approvals'),
    text(narrative.schedule, 'Schedule of implementation'),
    text(narrative.risks, 'Risks and how they are met'),
  );
}
