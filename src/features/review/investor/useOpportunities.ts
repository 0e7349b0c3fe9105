import { msg, t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { newestFirst } from '@/domain/dates';
import { CRORE, LAKH, storedAmount } from '@/domain/money';
import { Decision, WorkStatus, WorkType } from '@/domain/work';
import type { WorkItem } from '@/resources/work/workItem';
import { useWorkList } from '@/resources/work/workSlice';
import { statusOptions } from '@/resources/work/workStatus';
import { INDUSTRIES } from '@/resources/workorder/businessOptions';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { outcomeOf } from '@/resources/workorder/outcome';
import { useUnit } from '@/session/useUnit';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { deriveLoad } from '@/shared/store/load';
import { ANY_STATUS, useStatusFilter } from '@/widgets/workQueue/useQueue';

const statusFilters = () => [
  ...statusOptions([WorkStatus.open, WorkStatus.assigned, WorkStatus.inProgress]),
  { value: Decision.approved, label: t`Approved` },
];

const AMOUNTS = [
  { value: 'under-10-lakh', label: msg`Under ₹10 lakh`, from: 0, below: 10 * LAKH },
  { value: '10-50-lakh', label: msg`₹10 to 50 lakh`, from: 10 * LAKH, below: 50 * LAKH },
  { value: '50-100-lakh', label: msg`₹50 lakh to 1 crore`, from: 50 * LAKH, below: CRORE },
  { value: 'from-1-crore', label: msg`₹1 crore or more`, from: CRORE, below: Infinity },
];

const ANY = { value: '', label: msg`Any` };

export type Opportunities = ReturnType<typeof useOpportunities>;

/** The investment requests that an investor may read, narrowed by the filters in the address. */
export function useOpportunities() {
  const { chain } = useUnit();
  const [params] = useQueryParams();
  const statusFilter = useStatusFilter('allStatus', statusFilters());
  const status = statusFilter.value;
  const industry = INDUSTRIES.find(({ value }) => value === params.get('industry'))?.value;
  const amount = AMOUNTS.find(({ value }) => value === params.get('amount'));

  // The backend knows only that a request is closed. Which were approved is picked out here.
  const load = useWorkList({
    type: WorkType.investment,
    status:
      status === ANY_STATUS ? undefined : status.replace(Decision.approved, WorkStatus.closed),
    parentOuId: chain.at(-2),
  });

  const data = useMemo(() => {
    function passes(item: WorkItem) {
      const details = fundingDetailsOf(item);
      const cost = storedAmount(details.totalCost) ?? NaN;
      return (
        (item.status !== WorkStatus.closed || outcomeOf(item) === 'approved') &&
        (!industry || details.industry === industry) &&
        (!amount || (cost >= amount.from && cost < amount.below))
      );
    }
    return load.data && newestFirst(load.data.filter(passes));
  }, [load.data, industry, amount]);

  return {
    load: deriveLoad(load, data),
    status: statusFilter,
    industry: { value: industry ?? '', options: [ANY, ...INDUSTRIES] },
    amount: { value: amount?.value ?? '', options: [ANY, ...AMOUNTS] },
  };
}
