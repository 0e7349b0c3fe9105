import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import { Button, Stack } from '@mui/material';
import { formatRupees } from '@/domain/money';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';

interface Props {
  order: WorkOrder;
  onSeeRequests: () => void;
  onReset: () => void;
}

export function RequestSubmitted({ order, onSeeRequests, onReset }: Props) {
  const cost = formatRupees(fundingDetailsOf(order).totalCost);
  return (
    <EmptyState
      icon={CheckCircleOutlined}
      title={t`All steps completed`}
      hint={t`Your application is under review, for a project of ${cost}. You will receive a notification once it has been reviewed. Reset opens an empty form for another request.`}
      action={
        <Stack direction="row" spacing={1}>
          <Button variant="outlined" onClick={onReset}>
            <Trans>Reset</Trans>
          </Button>
          {/* eslint-disable-next-line jsx-a11y/no-autofocus -- the focused Submit button has gone */}
          <Button variant="contained" autoFocus onClick={onSeeRequests}>
            <Trans>See my requests</Trans>
          </Button>
        </Stack>
      }
    />
  );
}
