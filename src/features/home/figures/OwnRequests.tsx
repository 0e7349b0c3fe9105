import { Chip, Stack } from '@mui/material';
import { formatNumber } from '@/domain/numbers';
import type { OrderType } from '@/domain/work';
import { outcomeOf, OUTCOMES, type Outcome } from '@/resources/workorder/outcome';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { useWorkOrders } from '@/resources/workorder/workOrderSlice';
import { Amount, Detail, Figure } from './Figure';

function OutcomeCounts({ orders }: { orders: WorkOrder[] }) {
  const chips = (Object.keys(OUTCOMES) as Outcome[]).map((outcome) => {
    const { label, color } = OUTCOMES[outcome];
    const { length } = orders.filter((order) => outcomeOf(order) === outcome);
    return (
      length > 0 && (
        <Chip
          key={outcome}
          color={color}
          label={`${formatNumber(length)} ${label.toLowerCase()}`}
        />
      )
    );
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
            <Amount value="None yet" />
            <Detail>A request takes four short steps.</Detail>
          </>
        ) : (
          <>
            <Amount value={formatNumber(orders.length)}>sent</Amount>
            <OutcomeCounts orders={orders} />
          </>
        )
      }
    </Figure>
  );
}
