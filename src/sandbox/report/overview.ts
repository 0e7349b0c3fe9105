import { translate } from '@/domain/i18n';
import { formatRupees, formatWholeRupees, LAKH } from '@/domain/money';
import { formatRatio } from '@/domain/numbers';
import { CAPEX_HEADS } from '@/domain/projectReport/heads';
import { GENDER_NAMES, postalAddress } from '@/domain/projectReport/inputs';
import type { Estimate } from '@/domain/projectReport/estimate';
import { ratio } from '@/domain/projectReport/ratios';
import { html } from '../html';
import { countOf, percent, times, type Money } from './figures';
import { note, particulars, table, type Line, type Section } from './tables';

/** The stored values that a reader would not recognise. */
const WORDS: Partial<Record<string, string>> = {
  PMEGS: 'PMEGP',
  Company: 'Limited Company',
  '0': 'Just started',
  '6+': 'Above 5 years',
};

const inWords = (stored = '') => (Object.hasOwn(WORDS, stored) ? WORDS[stored] : stored);

export function atAGlance({ inputs, financing, terms, outlook }: Estimate): Section {
  const { cost, termLoan, ownFunds, cashCredit, shortfall } = financing;
  const rupees = (amount: number) =>
    inputs.reportValueInLakhs ? `₹${formatRatio(amount / LAKH)} lakh` : formatWholeRupees(amount);
  const moratorium = terms.moratorium
    ? `including a moratorium of ${countOf(terms.moratorium, 'month')}`
    : 'with no moratorium';
  const planned = outlook?.planned;
  const breakEven = planned?.first.breakEvenSales;

  const body = particulars([
    ['Promoter', inputs.owner?.name],
    ['Product or service', inputs.productSales?.name],
    ['Scheme', inputs.loan?.type !== 'Other' && inWords(inputs.loan?.type)],
    ['Cost of project', rupees(cost)],
    ['Promoter’s contribution', `${rupees(ownFunds)} (${percent(ratio(ownFunds, cost))} of cost)`],
    ['Term loan', termLoan > 0 && `${rupees(termLoan)} at ${terms.ratePct}% a year`],
    ['Repayment', termLoan > 0 && `${countOf(terms.months, 'month')}, ${moratorium}`],
    ['Cash credit', cashCredit > 0 && `${rupees(cashCredit)} at ${terms.ratePct}% a year`],
    ['Funds still to be arranged', shortfall > 0 && rupees(shortfall)],
    ['Debt to equity at the start', termLoan > 0 && times(ratio(termLoan, ownFunds))],
    ['Sales in year 1', planned && rupees(planned.first.sales)],
    ['Profit after tax in year 1', planned && rupees(planned.first.profit)],
    [
      'Break-even sales in year 1',
      planned && (typeof breakEven === 'number' ? rupees(breakEven) : 'not reached'),
    ],
    [
      'Average DSCR',
      termLoan > 0 &&
        planned &&
        `${times(planned.averageDscr)} (lowest year ${times(planned.lowestDscr)})`,
    ],
    ['Internal rate of return', planned && percent(planned.irr)],
  ]);
  return { title: 'Project at a glance', body };
}

export function promoterAndBusiness({ inputs: { business = {}, owner = {} } }: Estimate): Section {
  const body = html`<h3>The business</h3>
    ${particulars([
      ['Name', business.name],
      ['Nature of business', business.nature],
      ['Constitution', inWords(business.entityType)],
      ['Industry', business.industry],
      ['Years in business', inWords(business.yearsInBusiness)],
      ['Employees', business.numberOfEmployees],
      ['Address', postalAddress(business)],
      ['Phone', business.phoneNumber],
    ])}
    <h3>The promoter</h3>
    ${particulars([
      ['Name', owner.name],
      ['Age', owner.age],
      ['Gender', GENDER_NAMES[owner.gender ?? '']],
      ['Education', owner.edQualifications],
      ['Address', postalAddress(owner)],
      ['Phone', owner.phoneNumber],
    ])}`;
  return { title: 'Promoter and business', body };
}

export function costAndFinance({ inputs, financing }: Estimate, money: Money): Section {
  const { cost, ownFunds, termLoan, cashCredit, shortfall, spareCash } = financing;
  const breakdown = (heading: string, parts: [string, number][], total: number) => {
    const line = (label: string, amount: number): Line<string> => ({
      label,
      value: (column) => (column === 'Amount' ? amount : percent(ratio(amount, total))),
    });
    return html`<h3>${heading}</h3>
      ${table(money, ['Amount', 'Share'], String, [
        ...parts.map(([label, amount]) => amount > 0 && line(label, amount)),
        { ...line('Total', total), style: 'total' },
      ])}`;
  };
  const costs = CAPEX_HEADS.map(({ key, label }): [string, number] => [
    translate(label),
    inputs.projectCapex?.[key] ?? 0,
  ]);
  const sources: [string, number][] = [
    ['Promoter’s contribution', ownFunds],
    ['Term loan', termLoan],
    ['Cash credit for working capital', cashCredit],
    ['Funds still to be arranged', shortfall],
  ];
  const body = html`${breakdown('Cost of project', costs, cost)}
  ${breakdown('Means of finance', sources, cost + spareCash)}
  ${
    spareCash > 0 &&
    note(`Finance exceeds cost by ${formatRupees(spareCash)}, which is held as opening cash.`)
  }`;
  return { title: 'Cost of project and means of finance', body };
}
