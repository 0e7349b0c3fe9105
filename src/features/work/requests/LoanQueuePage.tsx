import type { WorkItem } from '@/resources/work/workItem';
import { fundingDetailsOf, LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { labelOf } from '@/shared/ui/option';
import { Page } from '@/shared/ui/Page';
import type { Column } from '@/shared/ui/table/column';
import { ageColumn, statusColumn } from '../queue/workColumns';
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
      <RequestQueue type="LOANREQ" kind="Loan request" columns={COLUMNS} />
    </Page>
  );
}
