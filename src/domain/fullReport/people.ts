import { formatNumber } from '../numbers';
import { formatPhone } from '../phone';
import { INDUSTRY_OF } from '../projectReport/activity';
import type { FullPlan } from '../projectReport/completePlan';
import { money, percent, total } from '../projectReport/figure';
import { parseMonth } from '../projectReport/financialYear';
import { addressOf } from '../projectReport/planFacts';
import type { Project } from '../projectReport/project';
import { CATEGORIES, SCHOOLING } from '../schemes/applicant';
import { facts, heading, row, section, table, text, totalRow } from './blocks';
import { countOf } from './format';
import { inRupees, monthAndYear, nameIn, spelledOut, describeAge } from './names';

function partnerTable({ partners, business }: FullPlan) {
  const isCompany = business.entityType === 'Company';
  const rows = partners.map(({ name = '', sharePct }) =>
    row(name, sharePct === undefined ? '' : percent(sharePct / 100)),
  );
  return rows.length > 0 && table(['Name', 'Share'], rows, isCompany ? 'Directors' : 'Partners');
}

function netWorthTable({ holdings }: FullPlan) {
  const listed = holdings.map(({ name = '', kind, amount = 0 }) => ({
    name,
    kind,
    amount: money(amount),
  }));
  const [assets, debts] = [
    listed.filter(({ kind }) => kind !== 'debt'),
    listed.filter(({ kind }) => kind === 'debt'),
  ];
  const part = (title: string, items: typeof listed) =>
    items.length > 0 ? [heading(title), ...items.map(({ name, amount }) => row(name, amount))] : [];
  const netWorth = total(
    assets.map(({ amount }) => amount),
    debts.map(({ amount }) => amount),
  );
  return (
    listed.length > 0 &&
    table(
      ['Particulars', 'Amount'],
      [...part('Assets', assets), ...part('Debts', debts), totalRow('Assets less debts', netWorth)],
      'The promoter’s own assets and debts, as stated',
    )
  );
}

export function promoter(plan: FullPlan) {
  const { promoter: person, scheme, business } = plan;
  return section(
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
    text(person.training, 'Training'),
    partnerTable(plan),
    netWorthTable(plan),
  );
}

export function theBusiness({
  business,
  scheme,
  narrative,
  hasProject,
  products: [main],
}: FullPlan) {
  const { presentSales = 0 } = business;
  const unit = main?.unit || 'units';
  const activity = INDUSTRY_OF[business.activity];
  const start = parseMonth(business.startMonth);
  return section(
    'The business',
    text(business.nature),
    facts([
      ['Constitution', spelledOut(business.entityType)],
      ['Industry', business.industry],
      ['Activity', activity !== business.industry && activity],
      ['Standing', describeAge(business.yearsInBusiness)],
      ['Present sales', presentSales > 0 && `${formatNumber(presentSales)} ${unit} a month`],
      ['GSTIN', business.gstin],
      ['Address', addressOf(business)],
      ['Location', scheme.area && (scheme.area === 'rural' ? 'Rural' : 'Urban')],
      ['Phone', formatPhone(business.phone)],
      [
        hasProject ? 'Project starts working' : 'Limit needed from',
        start && monthAndYear.format(start),
      ],
    ]),
    text(narrative.market, 'Market'),
    text(narrative.suppliers, 'Suppliers'),
    text(narrative.process, 'Process'),
    text(narrative.licences, 'Licences and approvals'),
    text(narrative.schedule, 'Schedule of implementation'),
    text(narrative.risks, 'Risks and how they are met'),
  );
}

export function security({ plan }: Project) {
  const { name, relation, phone, netWorth } = plan.guarantor;
  return section(
    'Security offered',
    text(plan.narrative.security),
    facts([
      ['Guarantor', name],
      ['Relation to the promoter', relation],
      ['Guarantor’s phone', formatPhone(phone)],
      ['Guarantor’s net worth', netWorth !== undefined && inRupees(netWorth, plan)],
    ]),
  );
}
