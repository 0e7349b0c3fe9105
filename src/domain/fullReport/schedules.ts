import { englishOf } from '../i18n';
import { formatWholeRupees } from '../money';
import type { Year } from '../projectReport/accounts';
import { DEPRECIATION_RATES, WRITE_OFF_YEARS } from '../projectReport/depreciation';
import { atLeastNil, lowest, money, price, total, type Figure } from '../projectReport/figure';
import {
  equatedInstalment,
  instalmentCount,
  monthlyPrincipal,
  monthlySchedule,
} from '../projectReport/loan';
import type { Finance } from '../projectReport/plan';
import type { Project } from '../projectReport/project';
import { TERMS } from '../schemes/terms';
import { heading, note, row, section, table, totalRow } from './blocks';
import type { Statements } from './byYear';
import { countOf } from './format';

export function depreciationSchedule(project: Project, { line, totalLine, byYear }: Statements) {
  const rows = project.operations.groups.flatMap(({ kind, label }, at) => {
    if (kind === 'deposits') return [];
    const isWrittenOff = kind === 'preliminary';
    const rate = isWrittenOff ? `over ${WRITE_OFF_YEARS} years` : `${DEPRECIATION_RATES[kind]}%`;
    return [
      heading(`${englishOf(label)} (${rate})`),
      line('Opening value', (year) => year.assets[at]?.opening),
      line(isWrittenOff ? 'Written off' : 'Depreciation', (year) => year.assets[at]?.charge),
      line('Closing value', (year) => year.assets[at]?.closing),
    ];
  });
  return section(
    project.plan.past ? 'Depreciation of the new assets' : 'Depreciation',
    rows.length > 0 &&
      byYear([...rows, totalLine('Total charged', (year) => year.project.charges)]),
  );
}

function instalments(terms: Finance): string {
  const count = instalmentCount(terms);
  const wait =
    terms.moratorium > 0
      ? `Only interest is paid for the first ${countOf(terms.moratorium, 'month')}. `
      : '';
  const payments =
    terms.repayment === 'emi'
      ? `${countOf(count, 'EMI')} of ${formatWholeRupees(equatedInstalment(terms))}`
      : `${countOf(count, 'monthly instalment')} of ${formatWholeRupees(monthlyPrincipal(terms))}, with interest paid besides`;
  return `${wait}The loan is repaid in ${payments}. Interest is ${terms.rate}% a year on the reducing balance.`;
}

export function repaymentSchedule({ plan, finance, accounts }: Project, { names }: Statements) {
  if (finance.termLoan <= 0) return undefined;
  const years = accounts.years.slice(0, Math.ceil(finance.months / 12)).map((y) => y.newLoan);
  const paid = ['interest', 'principal', 'payments'] as const;
  return section(
    plan.past ? 'Repayment of the new term loan' : 'Repayment of the term loan',
    table(
      ['Year', 'Opening balance', 'Interest', 'Principal', 'Total paid', 'Closing balance'],
      [
        ...years.map((year, at) =>
          row(names[at] ?? '', year.atStart, ...paid.map((part) => year[part]), year.closing),
        ),
        totalRow('Total', '', ...paid.map((part) => total(years.map((year) => year[part]))), ''),
      ],
    ),
    note(instalments(finance)),
  );
}

export function monthlyRepayment({ finance }: Project) {
  if (finance.termLoan <= 0) return undefined;
  const amounts = ['opening', 'interest', 'principal', 'payment', 'closing'] as const;
  return section(
    'Annex. Monthly repayment',
    table(
      ['Month', 'Opening balance', 'Interest', 'Principal', 'Total paid', 'Closing balance'],
      // In rupees even in a report in lakhs, which would hide a small instalment.
      monthlySchedule(finance).map((month) =>
        row(String(month.month), ...amounts.map((key) => price(Math.round(month[key])))),
      ),
      'In ₹, with months counted from the disbursal',
    ),
  );
}

/** PMEGP's subsidy stays with the bank, and is then set against what is left of the term loan. */
export function subsidySchedule(
  { scheme, accounts }: Project,
  { always, line, totalLine, byYear }: Statements,
) {
  if (!scheme?.subsidy) return undefined;
  const subsidy = money(scheme.subsidy.amount);
  const { heldYears } = TERMS.pmegp;
  const released = ({ year }: Year) => (year >= heldYears ? subsidy : money(0));
  const balanceThen = accounts.years[heldYears - 1]?.newLoan.closing ?? money(0);
  const once = (figure: Figure) => (each: Year) => (each.year === heldYears ? figure : money(0));
  return section(
    'How the subsidy is held',
    byYear([
      always('Term loan at the year’s end, as scheduled', (year) => year.newLoan.closing),
      always('Subsidy held by the bank at the year’s end', (year) =>
        total([subsidy], [released(year)]),
      ),
      always('Subsidy set against the loan', once(lowest([subsidy, balanceThen]))),
      line('Subsidy beyond what is then owed', once(atLeastNil(total([subsidy], [balanceThen])))),
      totalLine('Term loan left to repay', (year) =>
        atLeastNil(total([year.newLoan.closing], [released(year)])),
      ),
    ]),
    note(
      `This takes the subsidy as received at the start. The bank holds it for ${heldYears} years from its receipt, and sets it against the loan once the unit has been verified. No other statement counts it.`,
    ),
  );
}
