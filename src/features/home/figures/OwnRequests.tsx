import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Chip, Stack } from '@mui/material';
import { isSanctioned } from '@/domain/loanFile/status';
import { formatNumber } from '@/domain/numbers';
import { OrderType, type Outcome } from '@/domain/work';
import { useOwnLoans } from '@/resources/loanFile/useOwnLoans';
import { outcomeOf } from '@/resources/workorder/outcome';
import { useWorkOrders } from '@/resources/workorder/workOrderSlice';
import type { Load } from '@/shared/store/load';
import { describeLoanStatus } from '@/widgets/loanFile/StatusChip';
import { Amount, Detail, Figure } from './Figure';

/** “Approved” is not yet a loan, so what a lender has sanctioned is counted apart. */
type Counted = Outcome | 'sanctioned';

const COUNT_LABELS: Record<Counted, (count: string) => string> = {
  underReview: (count) => t`${count} under review`,
  approved: (count) => t`${count} approved`,
  sanctioned: (count) => t`${count} sanctioned`,
  rejected: (count) => t`${count} rejected`,
  closed: (count) => t`${count} closed`,
};

function OutcomeCounts({ outcomes }: { outcomes: Counted[] }) {
  const chips = (Object.keys(COUNT_LABELS) as Counted[]).map((outcome) => {
    const { length } = outcomes.filter((each) => each === outcome);
    const label = COUNT_LABELS[outcome](formatNumber(length));
    return length > 0 && <Chip key={outcome} {...describeLoanStatus(outcome)} label={label} />;
  });
  return (
    <Stack direction="row" sx={{ mt: 1, gap: 0.75, flexWrap: 'wrap' }}>
      {chips}
    </Stack>
  );
}

interface Props {
  title: string;
  to: string;
}

function OwnRequests({ title, to, load }: Props & { load: Load<Counted[]> }) {
  return (
    <Figure title={title} to={to} load={load}>
      {(outcomes) =>
        outcomes.length === 0 ? (
          <>
            <Amount figure={t`None yet`} />
            <Detail>
              <Trans>A request takes four short steps.</Trans>
            </Detail>
          </>
        ) : (
          <>
            <Amount figure={formatNumber(outcomes.length)}>
              <Trans>sent</Trans>
            </Amount>
            <OutcomeCounts outcomes={outcomes} />
          </>
        )
      }
    </Figure>
  );
}

export function OwnLoans(props: Props) {
  const load = useOwnLoans();
  const data = load.data?.map(({ status, outcome }) =>
    isSanctioned(status) ? 'sanctioned' : outcome,
  );
  return <OwnRequests {...props} load={{ ...load, data }} />;
}

export function OwnInvestments(props: Props) {
  const load = useWorkOrders(OrderType.investment);
  return <OwnRequests {...props} load={{ ...load, data: load.data?.map(outcomeOf) }} />;
}
