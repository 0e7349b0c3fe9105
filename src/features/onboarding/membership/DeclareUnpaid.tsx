import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { useState } from 'react';
import { MEMBERSHIP } from '@/domain/membership';
import { formatRupees } from '@/domain/money';
import { declareUnpaid, undeclaredOrderIds } from '@/resources/payment/payment';
import { useUser } from '@/session/useUser';
import { ConfirmDialog } from '@/shared/ui/dialogs/ConfirmDialog';

/** Lets the user skip an order that cannot be checked by declaring it unpaid, knowing the risk. */
export function DeclareUnpaid({ onDeclared }: { onDeclared: () => void }) {
  const { username } = useUser();
  const [orderIds, setOrderIds] = useState<string[]>();

  return (
    <>
      <Button size="small" sx={{ ml: 1 }} onClick={() => setOrderIds(undeclaredOrderIds(username))}>
        <Trans>I did not pay</Trans>
      </Button>
      {orderIds && (
        <ConfirmDialog
          title={t`Sure that you did not pay?`}
          confirmLabel={t`No money left my account`}
          onConfirm={() => {
            declareUnpaid(username, orderIds);
            onDeclared();
          }}
          onClose={() => setOrderIds(undefined)}
        >
          <Trans>
            Look in your bank or UPI app for a payment of{' '}
            {ph({ amount: formatRupees(MEMBERSHIP.amount) })}. If one is there, even a pending one,
            paying again would charge you twice. In that case cancel, and send support this order
            id: {ph({ orderId: orderIds.join(', ') })}
          </Trans>
        </ConfirmDialog>
      )}
    </>
  );
}
