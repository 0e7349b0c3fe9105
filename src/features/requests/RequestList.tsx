import { Trans } from '@lingui/react/macro';
import { Alert, AlertTitle, Paper } from '@mui/material';
import { newestFirst } from '@/domain/dates';
import { translate } from '@/domain/i18n';
import { referenceOf } from '@/domain/loanFile/reference';
import { OrderType } from '@/domain/work';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { outcomeOf } from '@/resources/workorder/outcome';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { useSelection } from '@/shared/paths/useSelection';
import type { TypedRequest } from '@/widgets/requestForm/requestForm';
import { ApplyAgainButton } from './ApplyAgainButton';
import { RequestDrawer } from './RequestDrawer';
import type { RequestKind } from './requestKind';
import { contextOf, LoanRow, RequestRow } from './RequestRow';

/** A request that was sent again unchanged shares its file with the earlier one. */
const hasOwnFile = (order: WorkOrder, index: number, all: WorkOrder[]) =>
  order.type === OrderType.loan &&
  all.findIndex(
    (each) => referenceOf(fundingDetailsOf(each)) === referenceOf(fundingDetailsOf(order)),
  ) === index;

interface Props {
  kind: Pick<RequestKind<TypedRequest>, 'text' | 'draft' | 'createPath'>;
  orders: WorkOrder[];
}

/** A business's own requests with their state. */
export function RequestList({ kind, orders }: Props) {
  const selection = useSelection();
  const selected = orders.find(({ identifier }) => identifier === selection.id);

  return (
    <>
      {orders.some((order) => outcomeOf(order) === 'underReview') && (
        <Alert severity="info" role="note">
          <AlertTitle>{translate(kind.text.underReview)}</AlertTitle>
          <Trans>You will receive a notification once your application has been reviewed.</Trans>
        </Alert>
      )}
      <Paper
        component="ul"
        aria-label={translate(kind.text.all)}
        sx={{ m: 0, p: 0.5, listStyle: 'none' }}
      >
        {newestFirst(orders).map((order, index, all) =>
          hasOwnFile(order, index, all) ? (
            <LoanRow key={order.identifier} order={order} />
          ) : (
            <RequestRow key={order.identifier} order={order} />
          ),
        )}
      </Paper>
      {selected && (
        <RequestDrawer
          title={translate(kind.text.one)}
          actions={
            ['rejected', 'closed'].includes(outcomeOf(selected)) && (
              <ApplyAgainButton kind={kind} order={selected} />
            )
          }
          context={contextOf(selected)}
          order={selected}
          onClose={selection.close}
        />
      )}
    </>
  );
}
