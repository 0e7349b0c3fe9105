import ChevronRight from '@mui/icons-material/ChevronRight';
import { Alert, AlertTitle, Box, Chip, ListItemButton, Paper, Typography } from '@mui/material';
import { formatDate, newestFirst } from '@/domain/dates';
import { formatRupees } from '@/domain/money';
import { fundingDetailsOf, LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { outcomeOf, OUTCOMES } from '@/resources/workorder/outcome';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { useSelection } from '@/shared/paths/useSelection';
import { labelOf } from '@/shared/ui/pickers/option';
import type { TypedRequest } from '@/widgets/requestForm/requestForm';
import { ApplyAgainButton } from './ApplyAgainButton';
import { RequestDrawer } from './RequestDrawer';
import type { RequestKind } from './requestKind';

function contextOf(order: WorkOrder): string {
  const { businessName, loanType } = fundingDetailsOf(order);
  const date = formatDate(order.createdDate);
  return [businessName, labelOf(LOAN_TYPES, loanType), date && `Submitted ${date}`]
    .filter(Boolean)
    .join(' · ');
}

interface Props {
  kind: Pick<RequestKind<TypedRequest>, 'name' | 'draft' | 'createPath'>;
  orders: WorkOrder[];
}

/** A business's own requests with their state. Each opens in a drawer. */
export function RequestList({ kind, orders }: Props) {
  const selection = useSelection();
  const selected = orders.find(({ identifier }) => identifier === selection.id);

  return (
    <>
      {orders.some((order) => outcomeOf(order) === 'underReview') && (
        <Alert severity="info" role="note">
          <AlertTitle>{kind.name} application is under review</AlertTitle>
          You will receive a notification once your application has been reviewed.
        </Alert>
      )}
      <Paper
        component="ul"
        aria-label={`${kind.name} requests`}
        sx={{ m: 0, p: 0.5, listStyle: 'none' }}
      >
        {newestFirst(orders).map((order) => (
          <li key={order.identifier}>
            <ListItemButton
              onClick={() => selection.open(order.identifier)}
              sx={{ gap: 1.5, p: 2 }}
            >
              <Box sx={{ flex: 1, minWidth: 0 }}>
                <Typography color="textSecondary">
                  <Typography component="span" variant="h2" color="textPrimary">
                    {formatRupees(fundingDetailsOf(order).totalCost) || '—'}
                  </Typography>{' '}
                  project cost
                </Typography>
                <Typography variant="body2" color="textSecondary">
                  {contextOf(order)}
                </Typography>
              </Box>
              <Chip {...OUTCOMES[outcomeOf(order)]} />
              <ChevronRight fontSize="small" color="action" />
            </ListItemButton>
          </li>
        ))}
      </Paper>
      {selected && (
        <RequestDrawer
          title={`${kind.name} request`}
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
