import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link as TextLink } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatAge, newestFirst, timeOf } from '@/domain/dates';
import { formatRupees, storedAmount, sumAmounts } from '@/domain/money';
import { formatNumber } from '@/domain/numbers';
import { UNDECIDED_STATUSES, type WorkType } from '@/domain/work';
import { businessNameOf } from '@/resources/work/businessName';
import type { WorkFilter, WorkItem } from '@/resources/work/workItem';
import { useWorkList } from '@/resources/work/workSlice';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { queryString } from '@/shared/http/address';
import { SELECTION_PARAM } from '@/shared/paths/useSelection';
import { ALL_TAB } from '@/widgets/workQueue/QueueTabs';
import { Amount, Detail, Figure } from './Figure';

/** A queue's All tasks tab. */
export const queueLink = (path: string, allStatus: 'any' | 'open' = 'any') =>
  path + queryString({ tab: ALL_TAB, allStatus });

/** Filters by status, since decided requests can outnumber waiting ones by thousands. */
export const waitingFilter = (type: WorkType): WorkFilter => ({
  type,
  status: UNDECIDED_STATUSES,
});

export function WaitingSummary({ waiting, to }: { waiting: WorkItem[]; to: string }) {
  const total = sumAmounts(
    waiting.map((item) => storedAmount(fundingDetailsOf(item).totalCost) ?? 0),
  );
  const oldest = newestFirst(waiting).findLast(({ createdDate }) => timeOf(createdDate) !== null);
  return (
    <>
      <Amount figure={formatNumber(waiting.length)}>
        {total > 0 && t`for projects costing ${{ amount: formatRupees(total) }}`}
      </Amount>
      {waiting.length === 0 && (
        <Detail>
          <Trans>Nothing is waiting.</Trans>
        </Detail>
      )}
      {oldest && (
        <Detail>
          <Trans>
            Oldest:{' '}
            <TextLink
              component={Link}
              to={`${to}&${SELECTION_PARAM}=${encodeURIComponent(oldest.identifier)}`}
            >
              {ph({
                businessName: businessNameOf(oldest),
              })}
            </TextLink>
            , {ph({ createdDate: formatAge(oldest.createdDate) })}
          </Trans>
        </Detail>
      )}
    </>
  );
}

interface Props {
  title: string;
  filter: WorkFilter;
  /** The queue's address, with a query. */
  to: string;
}

/** The requests that are not decided yet: how many, what their projects cost, and the oldest. */
export function WaitingRequests({ title, filter, to }: Props) {
  return (
    <Figure title={title} to={to} load={useWorkList(filter)}>
      {(items) => <WaitingSummary waiting={items} to={to} />}
    </Figure>
  );
}
