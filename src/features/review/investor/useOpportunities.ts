import { msg, t } from '@lingui/core/macro';
import { useEffect, useMemo } from 'react';
import { investmentTermsIn } from '@/domain/investmentTerms';
import { CRORE, LAKH, storedAmount } from '@/domain/money';
import { Decision, UNDECIDED_STATUSES, WorkStatus } from '@/domain/work';
import { SHORTLIST_STAGES } from '@/resources/work/shortlist';
import { statusOptions } from '@/resources/work/workStatus';
import { INDUSTRIES } from '@/resources/workorder/businessOptions';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { useUnitOwner } from '@/session/useUnit';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { deriveLoad, type Load } from '@/shared/store/load';
import { recordVisit } from '@/widgets/opportunities/lastVisit';
import {
  VIEW_PARAM,
  VIEWS,
  type Opportunity,
  type View,
} from '@/widgets/opportunities/opportunity';
import { useOpportunityList } from '@/widgets/opportunities/useOpportunityList';
import { ANY_STATUS, useStatusFilter } from '@/widgets/workQueue/useQueue';

const statusFilters = () => [
  ...statusOptions(UNDECIDED_STATUSES),
  { value: Decision.approved, label: t`Approved` },
];

const AMOUNTS = [
  { value: 'under-10-lakh', label: msg`Under ₹10 lakh`, from: 0, below: 10 * LAKH },
  { value: '10-50-lakh', label: msg`₹10 to 50 lakh`, from: 10 * LAKH, below: 50 * LAKH },
  { value: '50-100-lakh', label: msg`₹50 lakh to 1 crore`, from: 50 * LAKH, below: CRORE },
  { value: 'from-1-crore', label: msg`₹1 crore or more`, from: CRORE, below: Infinity },
];

const ANY = { value: '', label: msg`Any` };

/** Only a whole list counts as a visit: a request that failed to load has not been seen. */
function useRecordVisit({ data, partial }: Load<Opportunity[]>) {
  const { username, ouid } = useUnitOwner();
  useEffect(() => {
    if (data && !partial) recordVisit({ username, ouid }, data);
  }, [data, partial, username, ouid]);
}

export type Opportunities = ReturnType<typeof useOpportunities>;

/** The investment requests that an investor may read, narrowed by the filters in the address. */
export function useOpportunities() {
  const [params] = useQueryParams();
  const view = (Object.keys(VIEWS) as View[]).find((id) => id === params.get(VIEW_PARAM)) ?? 'all';
  const statusFilter = useStatusFilter('allStatus', statusFilters());
  // A request stays new, shortlisted or passed whatever its reviewers do with it.
  const status = view === 'all' ? statusFilter.value : ANY_STATUS;
  const stage = SHORTLIST_STAGES.find(
    ({ value }) => view === 'shortlist' && value === params.get('stage'),
  )?.value;
  const industry = INDUSTRIES.find(({ value }) => value === params.get('industry'))?.value;
  const amount = AMOUNTS.find(({ value }) => value === params.get('amount'));

  // The backend knows only that a request is closed. Which were approved is picked out here.
  const load = useOpportunityList(
    status === ANY_STATUS ? undefined : status.replace(Decision.approved, WorkStatus.closed),
    { needsStages: view !== 'all' },
  );
  const every = useOpportunityList();
  useRecordVisit(every);

  const data = useMemo(() => {
    function matches(request: Opportunity) {
      const details = fundingDetailsOf(request);
      const sought =
        investmentTermsIn(request.detail).amountSought ?? storedAmount(details.totalCost) ?? NaN;
      return (
        VIEWS[view](request) &&
        (!stage || request.stage === stage) &&
        (!industry || details.industry === industry) &&
        (!amount || (sought >= amount.from && sought < amount.below))
      );
    }
    return load.data?.filter(matches);
  }, [load.data, view, stage, industry, amount]);

  return {
    load: deriveLoad(load, data),
    /** Whatever the view and filters. */
    every,
    view,
    isFiltered: Boolean(stage ?? industry ?? amount),
    status: statusFilter,
    stage: { value: stage ?? '', options: [ANY, ...SHORTLIST_STAGES] },
    industry: { value: industry ?? '', options: [ANY, ...INDUSTRIES] },
    amount: { value: amount?.value ?? '', options: [ANY, ...AMOUNTS] },
  };
}
