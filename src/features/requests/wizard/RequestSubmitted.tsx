import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import { Button, Stack } from '@mui/material';
import { formatRupees } from '@/domain/money';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';

interface Props {
  kind: string;
  order: WorkOrder;
  onSeeRequests: () => void;
  onReset: () => void;
}

export function RequestSubmitted({ kind, order, onSeeRequests, onReset }: Props) {
  const cost = formatRupees(fundingDetailsOf(order).totalCost);
  return (
    <EmptyState
      icon={CheckCircleOutlined}
      title="All steps completed"
      hint={`${kind} application is under review, for a project of ${cost}. You will receive a notification once it has been reviewed. Reset opens an empty form for another request.`}
      action={
        <Stack direction="row" spacing={1}>
          <Button variant="outlined" onClick={onReset}>
            Reset
          </Button>
          {/* eslint-disable-next-line jsx-a11y/no-autofocus -- the focused Submit button has gone */}
          <Button variant="contained" autoFocus onClick={onSeeRequests}>
            See my requests
          </Button>
        </Stack>
      }
    />
  );
}
