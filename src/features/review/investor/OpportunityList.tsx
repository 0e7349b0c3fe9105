import { msg, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { translate } from '@/domain/i18n';
import { useShortlist } from '@/resources/work/shortlistSlice';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { ErrorNotice } from '@/shared/ui/feedback/ErrorNotice';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { FilterSelect } from '@/shared/ui/table/FilterSelect';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import type { Opportunity } from '@/widgets/opportunities/opportunity';
import { StatusFilter } from '@/widgets/workQueue/StatusFilter';
import { OpportunityDrawer } from './OpportunityDrawer';
import type { Opportunities } from './useOpportunities';
import { ViewChips } from './ViewChips';

const EMPTY = {
  all: { title: msg`No tasks`, hint: msg`No request passes these filters. Try others.` },
  new: {
    title: msg`Nothing is new`,
    hint: msg`Requests that arrive after your last visit appear here.`,
  },
  shortlist: { title: msg`Your shortlist is empty`, hint: msg`Open a request to shortlist it.` },
  passed: {
    title: msg`You have not passed on any request`,
    hint: msg`A request that you pass on is kept here, so that you can undo it.`,
  },
};

interface Props {
  opportunities: Opportunities;
  skeleton: ReactNode;
  /** Beside the views. */
  extra?: ReactNode;
  children: (requests: Opportunity[]) => ReactNode;
}

/** The views and filters above an investor's table or cards, and the drawer that both open. */
export function OpportunityList({ opportunities, skeleton, extra, children }: Props) {
  const { load, every, view, isFiltered, status, stage, industry, amount } = opportunities;
  const shortlist = useShortlist();
  const [, changeParams] = useQueryParams();
  const filterBy = (param: string) => (value: string) =>
    changeParams({ [param]: value, page: null });
  const empty = EMPTY[isFiltered ? 'all' : view];

  return (
    <>
      <Toolbar>
        <ViewChips view={view} every={every} />
        {extra}
      </Toolbar>
      <Toolbar>
        <SearchBox label={t`Search businesses`} />
        {view === 'all' && <StatusFilter {...status} />}
        {view === 'shortlist' && (
          <FilterSelect label={t`Stage`} {...stage} onChange={filterBy('stage')} />
        )}
        <FilterSelect label={t`Industry`} {...industry} onChange={filterBy('industry')} />
        <FilterSelect label={t`Amount`} {...amount} onChange={filterBy('amount')} />
      </Toolbar>
      {shortlist.error && !load.error && (
        <ErrorNotice
          severity="warning"
          title={t`Could not load your shortlist`}
          message={shortlist.error.message}
          onRetry={shortlist.reload}
        />
      )}
      <LoadBoundary
        load={load}
        errorTitle={t`Could not load investment requests`}
        skeleton={skeleton}
        empty={<EmptyState title={translate(empty.title)} hint={translate(empty.hint)} />}
      >
        {children}
      </LoadBoundary>
      <OpportunityDrawer requests={every.data} />
    </>
  );
}
