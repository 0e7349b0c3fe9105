import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import { Button, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import { referenceOf } from '@/domain/loanFile/reference';
import { formatRupees } from '@/domain/money';
import { OrderType } from '@/domain/work';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { useUnit } from '@/session/useUnit';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';

interface Props {
  order: WorkOrder;
  onSeeRequests: () => void;
  onReset: () => void;
}

export function RequestSubmitted({ order, onSeeRequests, onReset }: Props) {
  const { paths } = useUnit();
  const details = fundingDetailsOf(order);
  const cost = formatRupees(details.totalCost);
  const isLoan = order.type === OrderType.loan;
  return (
    <EmptyState
      icon={CheckCircleOutlined}
      title={t`All steps completed`}
      hint={t`Your application is under review, for a project of ${cost}. You will receive a notification once it has been reviewed. Reset opens an empty form for another request.`}
      action={
        <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap', justifyContent: 'center' }}>
          <Button variant="outlined" onClick={onReset}>
            <Trans>Reset</Trans>
          </Button>
          {/* eslint-disable-next-line jsx-a11y/no-autofocus -- the focused Submit button has gone */}
          <Button variant={isLoan ? 'outlined' : 'contained'} autoFocus onClick={onSeeRequests}>
            <Trans>See my requests</Trans>
          </Button>
          {isLoan && (
            <Button variant="contained" component={Link} to={paths.loanFile(referenceOf(details))}>
              <Trans>Send my documents</Trans>
            </Button>
          )}
        </Stack>
      }
    />
  );
}
