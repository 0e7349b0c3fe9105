import { WorkType } from '@/domain/work';
import type { WorkItem } from '@/resources/work/workItem';
import { fundingDetailsOf, LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { Page } from '@/shared/ui/layout/Page';
import { labelOf } from '@/shared/ui/pickers/option';
import type { Column } from '@/shared/ui/table/column';
import { ageColumn, statusColumn } from '@/widgets/workQueue/workColumns';
import { businessColumn, costColumn, ownerColumn } from './requestColumns';
import { RequestQueue } from './RequestQueue';

const COLUMNS: Column<WorkItem>[] = [
  businessColumn,
  ownerColumn,
  {
    id: 'loanType',
    header: 'Loan type',
    text: (item) => labelOf(LOAN_TYPES, fundingDetailsOf(item).loanType),
    width: 120,
    secondary: true,
  },
  costColumn,
  statusColumn,
  ageColumn,
];

export default function LoanQueuePage() {
  return (
    <Page title="Loan requests" description="Review, assign and decide your businesses’ requests.">
      <RequestQueue type={WorkType.loan} kind="Loan request" columns={COLUMNS} />
    </Page>
  );
}
