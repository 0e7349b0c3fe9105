import { msg, t } from '@lingui/core/macro';
import { useState } from 'react';
import { formatDate, timeOf } from '@/domain/dates';
import { nameFromUnitId } from '@/resources/orgunit/orgUnit';
import type { WorkItem } from '@/resources/work/workItem';
import { useSelection } from '@/shared/paths/useSelection';
import { TableSkeleton } from '@/shared/ui/feedback/Skeletons';
import { Page } from '@/shared/ui/layout/Page';
import type { Column } from '@/shared/ui/table/column';
import { DataTable } from '@/shared/ui/table/DataTable';
import { ExportButton } from '@/shared/ui/table/ExportButton';
import { WorkStatusChip } from '@/widgets/workChips/WorkStatusChip';
import { statusColumn } from '@/widgets/workQueue/workColumns';
import { businessColumn, costColumn, industryColumn } from '../requestColumns';
import { OpportunityList } from './OpportunityList';
import { ScheduleButton } from './ScheduleButton';
import { useOpportunities } from './useOpportunities';

const COLUMNS: Column<WorkItem>[] = [
  { ...businessColumn, header: msg`Business name`, flex: 1.3 },
  industryColumn,
  { ...costColumn, header: msg`Investment amount` },
  {
    id: 'created',
    header: msg`Created date`,
    text: (item) => formatDate(item.createdDate),
    sortValue: (item) => timeOf(item.createdDate),
    width: 125,
    secondary: true,
  },
  {
    id: 'user',
    header: msg`User`,
    text: (item) => item.sourceCreatedBy ?? item.createdBy,
    flex: 1.5,
    secondary: true,
  },
  {
    id: 'organisation',
    header: msg`Organisation`,
    flex: 1.2,
    text: (item) => nameFromUnitId(item.clientOrg),
    secondary: true,
  },
  { ...statusColumn, render: (item) => <WorkStatusChip item={item} />, width: 116 },
];

export default function InvestorDashboardPage() {
  const opportunities = useOpportunities();
  const selection = useSelection();
  const [ids, setIds] = useState(new Set<string>());
  const { data: requests = [], loading } = opportunities.load;
  const ticked = requests.filter(({ identifier }) => ids.has(identifier));

  return (
    <Page
      title={t`Investment requests`}
      description={t`Open a business to watch its pitch, or tick several. Then book a meeting with your channel partner.`}
      action={<ScheduleButton requests={ticked} />}
    >
      <OpportunityList
        opportunities={opportunities}
        skeleton={<TableSkeleton />}
        extra={
          <ExportButton
            fileName="investment-requests"
            load={opportunities.load}
            columns={COLUMNS}
          />
        }
      >
        {(rows) => (
          <DataTable
            label={t`Investment requests`}
            rows={rows}
            columns={COLUMNS}
            loading={loading}
            checked={{ ids, onChange: setIds }}
            getRowId={(row) => row.identifier}
            onOpen={(row) => selection.open(row.identifier)}
          />
        )}
      </OpportunityList>
    </Page>
  );
}
