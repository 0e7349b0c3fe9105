import { Trans } from '@lingui/react/macro';
import { Alert, Chip, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { investmentTermsIn } from '@/domain/investmentTerms';
import { describeOutcome, outcomeOf } from '@/resources/workorder/outcome';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { useUnit } from '@/session/useUnit';
import { queryString } from '@/shared/http/address';
import { DetailDrawer } from '@/shared/ui/layout/DetailDrawer';
import { FundingSections } from '@/widgets/requestDetails/FundingSections';
import { TermsFacts } from '@/widgets/requestDetails/TermsFacts';

/** A work order does not carry its rejection's reason. Only the notification does. */
function AfterRejection() {
  const { paths } = useUnit();
  const notifications = paths.notifications + queryString({ all: true });
  return (
    <Alert severity="info" role="note">
      <Trans>
        Look for the reason in{' '}
        <Link component={RouterLink} to={notifications}>
          your notifications
        </Link>
        , or{' '}
        <Link component={RouterLink} to={paths.newBooking}>
          talk to your channel partner
        </Link>
        . You can apply again.
      </Trans>
    </Alert>
  );
}

interface Props {
  title: string;
  context: string;
  order: WorkOrder;
  actions: ReactNode;
  onClose: () => void;
}

/** A request's details, as shown to the business that sent it. */
export function RequestDrawer({ title, context, order, actions, onClose }: Props) {
  const outcome = outcomeOf(order);
  const summary = (
    <>
      <Chip {...describeOutcome(outcome)} />
      <Typography variant="body2" color="textSecondary">
        {context}
      </Typography>
    </>
  );
  return (
    <DetailDrawer title={title} summary={summary} actions={actions} onClose={onClose}>
      <Stack spacing={4}>
        {outcome === 'rejected' && <AfterRejection />}
        {order.description && <Typography>{order.description}</Typography>}
        <TermsFacts terms={investmentTermsIn(order.description)} />
        <FundingSections details={fundingDetailsOf(order)} />
      </Stack>
    </DetailDrawer>
  );
}
