import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Chip, Stack } from '@mui/material';
import { formatNumber } from '@/domain/numbers';
import type { OrderType } from '@/domain/work';
import { describeOutcome, outcomeOf, type Outcome } from '@/resources/workorder/outcome';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { useWorkOrders } from '@/resources/workorder/workOrderSlice';
import { Amount, Detail, Figure } from './Figure';

const COUNT_LABELS: Record<Outcome, (count: string) => string> = {
  underReview: (count) => t`${count} under review`,
  approved: (count) => t`${count} approved`,
  rejected: (count) => t`${count} rejected`,
  closed: (count) => t`${count} closed`,
};

function OutcomeCounts({ orders }: { orders: WorkOrder[] }) {
  const chips = (Object.keys(COUNT_LABELS) as Outcome[]).map((outcome) => {
    const { length } = orders.filter((order) => outcomeOf(order) === outcome);
    const label = COUNT_LABELS[outcome](formatNumber(length));
    return length > 0 && <Chip key={outcome} {...describeOutcome(outcome)} label={label} />;
  });
  return (
    <Stack direction="row" sx={{ mt: 1, gap: 0.75, flexWrap: 'wrap' }}>
      {chips}
    </Stack>
  );
}

interface Props {
  title: string;
  type: OrderType;
  to: string;
}

export function OwnRequests({ title, type, to }: Props) {
  return (
    <Figure title={title} to={to} load={useWorkOrders(type)}>
      {(orders) =>
        orders.length === 0 ? (
          <>
            <Amount figure={t`None yet`} />
            <Detail>
              <Trans>A request takes four short steps.</Trans>
            </Detail>
          </>
        ) : (
          <>
            <Amount figure={formatNumber(orders.length)}>
              <Trans>sent</Trans>
            </Amount>
            <OutcomeCounts orders={orders} />
          </>
        )
      }
    </Figure>
  );
}
