import { WorkType } from '@/domain/work';
import { Page } from '@/shared/ui/layout/Page';
import { ageColumn, statusColumn } from '@/widgets/workQueue/workColumns';
import { businessColumn, costColumn, industryColumn, ownerColumn } from './requestColumns';
import { RequestQueue } from './RequestQueue';

const COLUMNS = [businessColumn, ownerColumn, industryColumn, costColumn, statusColumn, ageColumn];

export default function InvestmentQueuePage() {
  return (
    <Page
      title="Investment requests"
      description="Review, assign and decide the requests that your investors can see."
    >
      <RequestQueue type={WorkType.investment} kind="Investment request" columns={COLUMNS} />
    </Page>
  );
}
