// What the loan is for decides which parts of the form are asked. The others are kept, and not counted.
import { useWatch } from 'react-hook-form';
import { PURPOSES, type Purpose } from '@/domain/projectReport/kinds';
import { purposeOf } from '@/domain/projectReport/planFacts';
import { BLANK_PLAN, type PlanValues } from './planForm';

export const purposeIn = ({ purpose, business, pastYears }: PlanValues): Purpose =>
  purposeOf({
    purpose: PURPOSES.find(({ value }) => value === purpose)?.value,
    business: { yearsInBusiness: business.yearsInBusiness },
    pastYears: pastYears.map(() => ({})),
  });

export const usePurpose = (): Purpose => useWatch({ compute: purposeIn });

/** Only a year with a balance sheet is carried on, so only then is the outlook asked. */
export const hasBooks = (pastYears: PlanValues['pastYears']): boolean =>
  pastYears.some(({ capital }) => capital?.trim());

/** The form with everything emptied that its purpose does not ask. */
export function askedValues(values: PlanValues): PlanValues {
  const purpose = purposeIn(values);
  const { finance, narrative, business, assumptions } = values;
  if (purpose !== 'cashCredit') {
    return {
      ...values,
      ...(purpose === 'start' && { pastYears: [] }),
      ...((purpose === 'start' || !hasBooks(values.pastYears)) && {
        outlook: BLANK_PLAN.outlook,
      }),
      finance: { ...finance, limitSought: '' },
      narrative: { ...narrative, useOfFunds: '' },
    };
  }
  const { assets, staff, expenses, products, goods } = BLANK_PLAN;
  const { limitSought, ownFunds, rate } = finance;
  const { expenseRise, stockMargin, debtorMargin } = assumptions;
  return {
    ...values,
    assets,
    staff,
    expenses,
    products,
    goods,
    business: { ...business, presentSales: '' },
    finance: { ...BLANK_PLAN.finance, limitSought, ownFunds, rate },
    assumptions: { ...BLANK_PLAN.assumptions, expenseRise, stockMargin, debtorMargin },
  };
}
