import { englishOf } from '../i18n';
import { formatWholeRupees } from '../money';
import { sum } from '../numbers';
import { DEPRECIATION_RATES, WRITE_OFF_YEARS } from '../projectReport/depreciation';
import { ASSET_KINDS } from '../projectReport/kinds';
import { equatedInstalment, instalmentCount, monthlyPrincipal } from '../projectReport/loan';
import type { Project } from '../projectReport/project';
import { heading, note, row, section, table, totalRow } from './blocks';
import { countOf, money, total } from './figure';
import { plain, statementOver } from './lines';

export function depreciationSchedule({ plan, schedule }: Project, names: string[]) {
  const yearly = statementOver(schedule, names);
  const groups = ASSET_KINDS.flatMap(({ value: kind, label }) => {
    if (!plan.assets.some((asset) => asset.kind === kind)) return [];
    const of = (year: (typeof schedule)[number], part: 'charge' | 'closing') =>
      sum(year.assets.lines, (each) => (each.asset.kind === kind ? each[part] : 0));
    const isWrittenOff = kind === 'preliminary';
    const rate = isWrittenOff ? `over ${WRITE_OFF_YEARS} years` : `${DEPRECIATION_RATES[kind]}%`;
    const opening = yearly.amounts(
      'Opening value',
      (year) => of(year, 'charge') + of(year, 'closing'),
    );
    const charge = yearly.amounts(isWrittenOff ? 'Written off' : 'Depreciation', (year) =>
      of(year, 'charge'),
    );
    const closing = plain(yearly.sum('Closing value', [opening], [charge]));
    return {
      charge,
      closing,
      rows: [heading(`${englishOf(label)} (${rate})`), opening, charge, closing],
    };
  });
  return section(
    'Depreciation',
    groups.length > 0 &&
      yearly.table([
        ...groups.flatMap(({ rows }) => rows),
        yearly.sum(
          'Total charged',
          groups.map(({ charge }) => charge),
        ),
        yearly.sum(
          'Total closing value',
          groups.map(({ closing }) => closing),
        ),
      ]),
  );
}

function instalments({ terms }: Project): string {
  const count = instalmentCount(terms);
  const wait =
    terms.moratorium > 0
      ? `Only interest is paid for the first ${countOf(terms.moratorium, 'month')}. `
      : '';
  const payments =
    terms.repayment === 'emi'
      ? `${countOf(count, 'EMI')} of ${formatWholeRupees(equatedInstalment(terms))}`
      : `${countOf(count, 'monthly instalment')} of ${formatWholeRupees(monthlyPrincipal(terms))}, with interest paid besides`;
  return `${wait}The loan is repaid in ${payments}. Interest is ${terms.ratePct}% a year on the reducing balance.`;
}

export function repaymentSchedule(project: Project, names: string[]) {
  if (project.terms.amount <= 0) return undefined;
  const years = project.schedule
    .filter(({ loan }) => loan.opening > 0)
    .map(({ loan }, index) => {
      const [opening, interest, principal] = [
        money(loan.opening),
        money(loan.interest),
        money(loan.principal),
      ];
      const paid = total([interest, principal]);
      return {
        name: names[index] ?? '',
        opening,
        interest,
        principal,
        paid,
        closing: total([opening], [principal]),
      };
    });
  const totals = (['interest', 'principal', 'paid'] as const).map((part) =>
    total(years.map((year) => year[part])),
  );
  return section(
    'Repayment of the term loan',
    table(
      ['Year', 'Opening balance', 'Interest', 'Principal', 'Total paid', 'Closing balance'],
      [
        ...years.map((year) =>
          row(year.name, year.opening, year.interest, year.principal, year.paid, year.closing),
        ),
        totalRow('Total', '', ...totals, ''),
      ],
    ),
    note(instalments(project)),
  );
}
