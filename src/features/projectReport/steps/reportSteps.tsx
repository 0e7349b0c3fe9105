import { msg } from '@lingui/core/macro';
import type { FieldPath } from 'react-hook-form';
import type { WizardStep } from '@/shared/form/wizard/useWizard';
import { FIRST_EXPENSE, GROUPS, type TypedReport } from '../reportForm';
import { ExpenseFields } from './ExpenseFields';
import { LoanFields } from './LoanFields';
import { BusinessProfileFields, OwnerProfileFields } from './ProfileFields';
import { SalesFields } from './SalesFields';

const fieldsOf = (group: keyof typeof GROUPS) =>
  Object.keys(GROUPS[group]).map((field) => `${group}.${field}` as FieldPath<TypedReport>);

export const reportSteps: WizardStep<TypedReport>[] = [
  {
    title: msg`Business`,
    description: msg`The business that this project is for.`,
    Fields: BusinessProfileFields,
    fields: fieldsOf('business'),
  },
  {
    title: msg`Owner`,
    description: msg`The promoter, who will sign the report.`,
    Fields: OwnerProfileFields,
    fields: fieldsOf('owner'),
  },
  {
    title: msg`One-time expenses`,
    description: msg`Tick what you will spend to set the project up. Working capital is the money tied up in stock and in bills that customers have yet to pay.`,
    Fields: () => <ExpenseFields group="projectCapex" />,
    fields: [FIRST_EXPENSE, ...fieldsOf('projectCapex')],
  },
  {
    title: msg`Monthly expenses`,
    description: msg`Tick what you will spend in an ordinary month of the first year.`,
    Fields: () => <ExpenseFields group="projectOpex" />,
    fields: fieldsOf('projectOpex'),
  },
  {
    title: msg`Loan`,
    description: msg`How the project will be paid for. Skip this step if you need no loan.`,
    Fields: LoanFields,
    fields: fieldsOf('loan'),
  },
  {
    title: msg`Sales and capacity`,
    description: msg`With a price and a volume, the report adds the profit, cash flow and ratios that a bank looks for.`,
    Fields: SalesFields,
    fields: fieldsOf('productSales'),
  },
];
