import { formatWholeRupees } from '@/domain/money';
import { sum } from '@/domain/numbers';
import { DEPRECIATION_RATES, WRITE_OFF_YEARS } from '@/domain/projectReport/depreciation';
import { equatedInstalment, instalmentCount, monthlyPrincipal } from '@/domain/projectReport/loan';
import type { Estimate } from '@/domain/projectReport/estimate';
import { html } from '../html';
import { countOf, type Money } from './figures';
import { note, yearTables, type Section } from './tables';

type Year = Estimate['schedule'][number];

export function depreciationSchedule({ schedule }: Estimate, money: Money): Section | false {
  const lines = schedule[0]?.assets.lines ?? [];
  if (lines.length === 0) return false;
  const body = yearTables('Depreciation', money, schedule, [
    { label: 'Opening book value', value: (y) => y.assets.opening, style: 'subtotal' },
    ...lines.map(({ asset: { name, kind } }, index) => ({
      label: `${name} (${kind === 'preliminary' ? `${WRITE_OFF_YEARS} years` : `${DEPRECIATION_RATES[kind]}%`})`,
      value: (y: Year) => y.assets.lines[index]?.charge ?? 0,
    })),
    { label: 'Depreciation for the year', value: (y) => y.assets.charge, style: 'subtotal' },
    { label: 'Closing book value', value: (y) => y.assets.closing, style: 'total' },
  ]);
  return { title: 'Depreciation', body };
}

export function repaymentSchedule({ schedule, terms }: Estimate, money: Money): Section | false {
  if (terms.amount === 0) return false;
  const years = schedule.filter(({ loan }) => loan.opening > 0);
  const interest = sum(years, ({ loan }) => loan.interest);
  const body = html`${yearTables('Repayment', money, years, [
    { label: 'Opening balance', value: (y) => y.loan.opening },
    { label: 'Principal repaid', value: (y) => y.loan.principal },
    { label: 'Closing balance', value: (y) => y.loan.closing, style: 'subtotal' },
    { label: 'Interest paid', value: (y) => y.loan.interest },
    { label: 'Paid to the bank', value: (y) => y.loan.principal + y.loan.interest, style: 'total' },
  ])}
  ${note(
    `Principal is repaid in ${countOf(instalmentCount(terms), 'monthly instalment')} of ${formatWholeRupees(monthlyPrincipal(terms))}, starting in month ${terms.moratorium + 1}. Interest is paid monthly and comes to ${formatWholeRupees(interest)} in all. The EMI that would repay the loan over the same months is ${formatWholeRupees(equatedInstalment(terms))}.`,
  )}`;
  return { title: 'Term loan repayment', body };
}
