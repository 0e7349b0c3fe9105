import { msg, plural, t } from '@lingui/core/macro';
import { dayOf, formatCalendarDate } from '@/domain/dates';
import { LOAN_STAGES } from '@/domain/loanFile/progress';
import { referenceOf } from '@/domain/loanFile/reference';
import { formatRupees } from '@/domain/money';
import { daysInStage, type LoanSummary } from '@/resources/loanFile/loanSummary';
import { assigneeName } from '@/resources/work/workItem';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { outcomeOf } from '@/resources/workorder/outcome';
import type { Column } from '@/shared/ui/table/column';
import { TwoLines } from '@/shared/ui/table/TwoLines';
import { describeStage, StageChip } from '@/widgets/loanFile/StageChip';

export const daysText = (loan: LoanSummary): string =>
  plural(daysInStage(loan, dayOf()), { one: '# day', other: '# days' });

const stageText = ({ stage, item }: LoanSummary) => describeStage(stage, outcomeOf(item)).label;

/** The loan sought or, where that is not known, the project's cost. */
export function soughtText({ sought, item }: LoanSummary): string {
  const cost = formatRupees(fundingDetailsOf(item).totalCost);
  return sought ? formatRupees(sought) : cost && t`Cost ${cost}`;
}

export const FILE_COLUMNS: Column<LoanSummary>[] = [
  {
    id: 'business',
    header: msg`Business`,
    text: (loan) => loan.business,
    keywords: ({ item }) => referenceOf(fundingDetailsOf(item)),
    renderOnPhone: (loan) => <TwoLines caption={soughtText(loan)}>{loan.business}</TwoLines>,
    flex: 1.5,
    primary: true,
  },
  {
    id: 'stage',
    header: msg`Stage`,
    text: stageText,
    sortValue: ({ stage }) => Object.keys(LOAN_STAGES).indexOf(stage),
    render: ({ stage, item }) => <StageChip stage={stage} outcome={outcomeOf(item)} />,
    renderOnPhone: (loan) => <TwoLines caption={daysText(loan)}>{stageText(loan)}</TwoLines>,
    width: 175,
  },
  {
    id: 'days',
    header: msg`In stage`,
    text: daysText,
    sortValue: (loan) => daysInStage(loan, dayOf()),
    width: 95,
    align: 'right',
    secondary: true,
  },
  {
    id: 'sought',
    header: msg`Loan sought`,
    text: soughtText,
    sortValue: ({ sought }) => sought,
    exported: {
      'Loan sought': ({ sought }) => sought,
      Sanctioned: ({ sanction }) => sanction?.amount,
      Disbursed: ({ disbursed }) => disbursed,
    },
    width: 145,
    align: 'right',
    secondary: true,
  },
  { id: 'lender', header: msg`Lender`, text: ({ lender }) => lender, flex: 1, secondary: true },
  {
    id: 'followUp',
    header: msg`Follow-up`,
    text: ({ item }) => formatCalendarDate(item.dueDate),
    sortValue: ({ item }) => item.dueDate || undefined,
    width: 120,
    secondary: true,
  },
  {
    id: 'assignee',
    header: msg`Assignee`,
    text: ({ item }) => assigneeName(item),
    flex: 1,
    secondary: true,
  },
];
