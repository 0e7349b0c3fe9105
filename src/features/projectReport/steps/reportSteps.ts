import { msg } from '@lingui/core/macro';
import type { FieldPath } from 'react-hook-form';
import type { WizardStep } from '@/shared/form/wizard/useWizard';
import { FIRST_EXPENSE, GROUPS, type TypedReport } from '../form/reportForm';
import { MonthlyExpenseFields, OneTimeExpenseFields } from './ExpenseFields';
import { LoanFields, TRACK_RECORD_FIELDS } from './LoanFields';
import { NARRATIVE_FIELDS } from './NarrativeFields';
import { BusinessProfileFields, OwnerProfileFields } from './ProfileFields';
import { SalesFields } from './SalesFields';

const fieldsOf = (group: keyof typeof GROUPS) =>
  Object.keys(GROUPS[group]).map((field) => `${group}.${field}` as FieldPath<TypedReport>);

export const reportSteps: WizardStep<TypedReport>[] = [
  {
    title: msg`Business`,
    description: msg`The business that this project is for.`,
    Fields: BusinessProfileFields,
    fields: [...fieldsOf('business'), ...(NARRATIVE_FIELDS as FieldPath<TypedReport>[])],
  },
  {
    title: msg`Owner`,
    description: msg`The promoter, who will sign the report.`,
    Fields: OwnerProfileFields,
    fields: [...fieldsOf('owner'), 'details.promoter'],
  },
  {
    title: msg`One-time expenses`,
    description: msg`Tick what you will spend to set the project up, or list it item by item below. You can leave out working capital, the money for stock and customers’ dues: the last step works it out.`,
    Fields: OneTimeExpenseFields,
    fields: [FIRST_EXPENSE, ...fieldsOf('projectCapex'), 'details.assets'],
  },
  {
    title: msg`Monthly expenses`,
    description: msg`Tick what you will spend in an ordinary month of the first year, or list your staff and expenses below.`,
    Fields: MonthlyExpenseFields,
    fields: [...fieldsOf('projectOpex'), 'details.staff', 'details.expenses'],
  },
  {
    title: msg`Loan`,
    description: msg`How the project will be paid for. Skip this step if you need no loan.`,
    Fields: LoanFields,
    fields: [
      ...fieldsOf('loan'),
      'details.finance',
      ...(TRACK_RECORD_FIELDS as FieldPath<TypedReport>[]),
    ],
  },
  {
    title: msg`Sales and capacity`,
    description: msg`With a price and a volume, the report adds the profit, cash flow and ratios that a bank looks for.`,
    Fields: SalesFields,
    fields: [
      ...fieldsOf('productSales'),
      'details.products',
      'details.shop',
      'projectCapex.workingCapital',
      'details.assumptions',
    ],
  },
];
