import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Alert, AlertTitle, Box, Chip, ListItemButton, Paper, Typography } from '@mui/material';
import { formatDate, newestFirst } from '@/domain/dates';
import { translate } from '@/domain/i18n';
import { formatRupees } from '@/domain/money';
import { fundingDetailsOf, LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { investmentTermsIn } from '@/domain/investmentTerms';
import { describeOutcome, outcomeOf } from '@/resources/workorder/outcome';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { useSelection } from '@/shared/paths/useSelection';
import { labelOf } from '@/shared/ui/pickers/option';
import { termsInBrief } from '@/widgets/requestDetails/TermsFacts';
import type { TypedRequest } from '@/widgets/requestForm/requestForm';
import { ApplyAgainButton } from './ApplyAgainButton';
import { RequestDrawer } from './RequestDrawer';
import type { RequestKind } from './requestKind';

function contextOf(order: WorkOrder): string {
  const { businessName, loanType } = fundingDetailsOf(order);
  const date = formatDate(order.createdDate);
  const terms = termsInBrief(investmentTermsIn(order.description));
  return [businessName, labelOf(LOAN_TYPES, loanType), terms, date && t`Submitted ${date}`]
    .filter(Boolean)
    .join(' · ');
}

interface Props {
  kind: Pick<RequestKind<TypedRequest>, 'text' | 'draft' | 'createPath'>;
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
          <AlertTitle>{translate(kind.text.underReview)}</AlertTitle>
          <Trans>You will receive a notification once your application has been reviewed.</Trans>
        </Alert>
      )}
      <Paper
        component="ul"
        aria-label={translate(kind.text.all)}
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
                  <Trans>
                    <Typography component="span" variant="h2" color="textPrimary">
                      {ph({ totalCost: formatRupees(fundingDetailsOf(order).totalCost) || '—' })}
                    </Typography>{' '}
                    project cost
                  </Trans>
                </Typography>
                <Typography variant="body2" color="textSecondary">
                  {contextOf(order)}
                </Typography>
              </Box>
              <Chip {...describeOutcome(outcomeOf(order))} />
              <ChevronRight fontSize="small" color="action" />
            </ListItemButton>
          </li>
        ))}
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
