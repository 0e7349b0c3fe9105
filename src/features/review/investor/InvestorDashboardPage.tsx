import { msg, t } from '@lingui/core/macro';
import { Chip, Stack } from '@mui/material';
import { useState } from 'react';
import { formatDate, timeOf } from '@/domain/dates';
import { investmentTermsIn } from '@/domain/investmentTerms';
import { Stage } from '@/domain/shortlist';
import { nameFromUnitId } from '@/resources/orgunit/orgUnit';
import { STAGES } from '@/resources/work/shortlist';
import { useSelection } from '@/shared/paths/useSelection';
import { TableSkeleton } from '@/shared/ui/feedback/Skeletons';
import { Page } from '@/shared/ui/layout/Page';
import { labelOf } from '@/shared/ui/pickers/option';
import type { Column } from '@/shared/ui/table/column';
import { DataTable } from '@/shared/ui/table/DataTable';
import { ExportButton } from '@/shared/ui/table/ExportButton';
import { TwoLines } from '@/shared/ui/table/TwoLines';
import type { Opportunity } from '@/widgets/opportunities/opportunity';
import { WorkStatusChip } from '@/widgets/workChips/WorkStatusChip';
import { statusColumn } from '@/widgets/workQueue/workColumns';
import { investmentColumn } from '../investmentColumn';
import { businessColumn, industryColumn } from '../requestColumns';
import { OpportunityChip } from './OpportunityChip';
import { OpportunityList } from './OpportunityList';
import { ScheduleButton } from './ScheduleButton';
import { useOpportunities } from './useOpportunities';

function StatusAndStage({ request }: { request: Opportunity }) {
  return (
    <Stack spacing={0.25} sx={{ alignItems: 'flex-start', '& .MuiChip-root': { height: 20 } }}>
      {request.isGone ? <Chip label={t`Not shared`} /> : <WorkStatusChip item={request} />}
      <OpportunityChip request={request} />
    </Stack>
  );
}

const stageText = ({ stage }: Opportunity) =>
  stage === Stage.undecided ? '' : labelOf(STAGES, stage);

const COLUMNS: Column<Opportunity>[] = [
  {
    ...businessColumn,
    header: msg`Business name`,
    flex: 1.3,
    renderOnPhone: (request) => (
      <TwoLines caption={stageText(request)}>{businessColumn.text(request)}</TwoLines>
    ),
  },
  { ...industryColumn, flex: 1.35 },
  { ...investmentColumn, header: msg`Investment amount` },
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
    flex: 1.35,
    secondary: true,
  },
  {
    id: 'organisation',
    header: msg`Organisation`,
    flex: 1.2,
    text: (item) => nameFromUnitId(item.clientOrg),
    secondary: true,
  },
  { ...statusColumn, render: (request) => <StatusAndStage request={request} />, width: 120 },
];

/** What the table shows on a cell's second line has columns of its own in a file. */
const EXPORTED: Column<Opportunity>[] = [
  ...COLUMNS,
  {
    id: 'extras',
    header: '',
    text: () => '',
    exported: {
      'Amount sought': ({ detail }) => investmentTermsIn(detail).amountSought,
      'Stake offered (%)': ({ detail }) => investmentTermsIn(detail).stakeOffered,
      Stage: stageText,
    },
  },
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
      description={t`Open a business to watch its pitch, shortlist it or pass. Tick several to book a meeting about them.`}
      action={<ScheduleButton requests={ticked} />}
    >
      <OpportunityList
        opportunities={opportunities}
        skeleton={<TableSkeleton />}
        extra={
          <ExportButton
            fileName="investment-requests"
            load={opportunities.load}
            columns={EXPORTED}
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
