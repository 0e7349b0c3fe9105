import { msg, t } from '@lingui/core/macro';
import { WorkType } from '@/domain/work';
import { Page } from '@/shared/ui/layout/Page';
import type { QueueText } from '@/widgets/workQueue/queueText';
import { ageColumn, statusColumn } from '@/widgets/workQueue/workColumns';
import { investmentColumn } from './investmentColumn';
import { businessColumn, industryColumn, ownerColumn } from './requestColumns';
import { RequestQueue } from './RequestQueue';

const COLUMNS = [
  businessColumn,
  ownerColumn,
  industryColumn,
  investmentColumn,
  statusColumn,
  ageColumn,
];

const TEXT: QueueText = {
  title: msg`Investment requests`,
  search: msg`Search investment requests`,
  loadFailed: msg`Could not load investment requests`,
  empty: msg`No tasks`,
  fileName: 'investment-requests',
};

export default function InvestmentQueuePage() {
  return (
    <Page
      title={t`Investment requests`}
      description={t`Review, assign and decide the requests that your investors can see.`}
    >
      <RequestQueue
        text={TEXT}
        type={WorkType.investment}
        kind={t`Investment request`}
        columns={COLUMNS}
      />
    </Page>
  );
}
