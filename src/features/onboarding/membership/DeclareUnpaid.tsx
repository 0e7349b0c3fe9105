import { Button } from '@mui/material';
import { useState } from 'react';
import { MEMBERSHIP } from '@/domain/membership';
import { formatRupees } from '@/domain/money';
import { declareUnpaid, undeclaredOrderIds } from '@/resources/payment/payment';
import { useUser } from '@/session/useUser';
import { ConfirmDialog } from '@/shared/ui/dialogs/ConfirmDialog';

/** The way past an order that cannot be checked: the user's own word, given knowing the risk. */
export function DeclareUnpaid({ onDeclared }: { onDeclared: () => void }) {
  const { username } = useUser();
  const [orderIds, setOrderIds] = useState<string[]>();

  return (
    <>
      <Button size="small" sx={{ ml: 1 }} onClick={() => setOrderIds(undeclaredOrderIds(username))}>
        I did not pay
      </Button>
      {orderIds && (
        <ConfirmDialog
          title="Sure that you did not pay?"
          confirmLabel="No money left my account"
          onConfirm={() => {
            declareUnpaid(username, orderIds);
            onDeclared();
          }}
          onClose={() => setOrderIds(undefined)}
        >
          Look in your bank or UPI app for a payment of {formatRupees(MEMBERSHIP.amount)}. If one is
          there, even a pending one, paying again would charge you twice. In that case cancel, and
          send support this order id: {orderIds.join(', ')}
        </ConfirmDialog>
      )}
    </>
  );
}
