import { t } from '@lingui/core/macro';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { WorkItem } from '@/resources/work/workItem';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { FilterSelect } from '@/shared/ui/table/FilterSelect';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { FundingSections } from '@/widgets/requestDetails/FundingSections';
import { WorkDrawer } from '@/widgets/workDrawer/WorkDrawer';
import { StatusFilter } from '@/widgets/workQueue/StatusFilter';
import { businessNameOf } from '../requestColumns';
import { ScheduleButton } from './ScheduleButton';
import type { Opportunities } from './useOpportunities';

interface Props {
  opportunities: Opportunities;
  skeleton: ReactNode;
  /** At the end of the toolbar. */
  extra?: ReactNode;
  children: (requests: WorkItem[]) => ReactNode;
}

/** The filters above an investor's table or cards, and the read-only drawer that both open. */
export function OpportunityList({ opportunities, skeleton, extra, children }: Props) {
  const { load, status, industry, amount } = opportunities;
  const [, changeParams] = useQueryParams();
  const filterBy = (param: string) => (value: string) =>
    changeParams({ [param]: value, page: null });

  return (
    <>
      <Toolbar>
        <SearchBox label={t`Search businesses`} />
        <StatusFilter {...status} />
        <FilterSelect label={t`Industry`} {...industry} onChange={filterBy('industry')} />
        <FilterSelect label={t`Amount`} {...amount} onChange={filterBy('amount')} />
        {extra}
      </Toolbar>
      <LoadBoundary
        load={load}
        errorTitle={t`Could not load investment requests`}
        skeleton={skeleton}
        empty={
          <EmptyState title={t`No tasks`} hint={t`No request passes these filters. Try others.`} />
        }
      >
        {children}
      </LoadBoundary>
      <WorkDrawer
        kind={t`Investment request`}
        title={businessNameOf}
        actions={(item) => <ScheduleButton requests={[item]} />}
      >
        {(item) => (
          <>
            {item.detail && <Typography sx={{ whiteSpace: 'pre-wrap' }}>{item.detail}</Typography>}
            <FundingSections details={fundingDetailsOf(item)} />
          </>
        )}
      </WorkDrawer>
    </>
  );
}
