import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { useState } from 'react';
import type { WorkItem } from '@/resources/work/workItem';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';
import { CardGrid } from '@/shared/ui/layout/CardGrid';
import { Page } from '@/shared/ui/layout/Page';
import type { Column } from '@/shared/ui/table/column';
import { useTableView } from '@/shared/ui/table/useTableView';
import type { Opportunity } from '@/widgets/opportunities/opportunity';
import { businessColumn, costColumn, industryColumn } from '../requestColumns';
import { BusinessCard } from './BusinessCard';
import { OpportunityList } from './OpportunityList';
import { useOpportunities } from './useOpportunities';

const AT_A_TIME = 24;

/** What a search looks at: everything that a card shows in words. */
const SEARCHED: Column<WorkItem>[] = [
  businessColumn,
  industryColumn,
  costColumn,
  { id: 'nature', header: msg`Nature`, text: (item) => fundingDetailsOf(item).natureofBusiness },
];

function BusinessCards({ requests }: { requests: Opportunity[] }) {
  const { rows, search } = useTableView<Opportunity>(requests, SEARCHED);
  const [shown, setShown] = useState(AT_A_TIME);
  if (rows.length === 0) {
    return <EmptyState title={t`Nothing matches “${search}”`} hint={t`Try fewer words.`} />;
  }
  return (
    <>
      <CardGrid>
        {rows.slice(0, shown).map((request) => (
          <BusinessCard key={request.identifier} request={request} />
        ))}
      </CardGrid>
      {rows.length > shown && (
        <Button onClick={() => setShown(shown + AT_A_TIME)}>
          <Trans>Show more</Trans>
        </Button>
      )}
    </>
  );
}

export default function InvestorBusinessesPage() {
  return (
    <Page title={t`Businesses`} description={t`Businesses that are looking for investment.`}>
      <OpportunityList opportunities={useOpportunities()} skeleton={<CardsSkeleton />}>
        {(requests) => <BusinessCards requests={requests} />}
      </OpportunityList>
    </Page>
  );
}
