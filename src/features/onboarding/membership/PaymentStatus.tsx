import { Alert, AlertTitle, Button, type AlertColor } from '@mui/material';
import type { ReactNode } from 'react';
import { CHECKOUT_NOT_READY } from '@/resources/payment/checkout';
import { DeclareUnpaid } from './DeclareUnpaid';
import { useFocusOnOutcome } from './useFocusOnOutcome';
import type { Paying } from './usePayment';

interface NoticeProps {
  severity: AlertColor;
  title: string;
  orderId?: string;
  action?: ReactNode;
  children: ReactNode;
}

/** The button stands under the text, which leaves a phone room for an order id. */
function Notice({ severity, title, orderId, action, children }: NoticeProps) {
  const focusProps = useFocusOnOutcome<HTMLDivElement>(title);
  return (
    <Alert
      {...focusProps}
      severity={severity}
      sx={{ '& button': { mt: 1.5 }, overflowWrap: 'anywhere' }}
    >
      <AlertTitle>{title}</AlertTitle>
      <div>{children}</div>
      {orderId && <div>Order id: {orderId}</div>}
      {action}
    </Alert>
  );
}

/** Every outcome short of membership, each with its way on. */
export function PaymentStatus({ paying }: { paying: Paying }) {
  const { payment, attempt, busy, failure, checkFailure, check } = paying;
  const orderId = payment?.order_id;
  const checkButton = (label: string) => (
    <Button variant="outlined" size="small" loading={busy} onClick={check}>
      {label}
    </Button>
  );

  if (payment?.payment_status === 'SUCCESS') {
    if (busy)
      return <Alert severity="success">Payment received. Activating your membership…</Alert>;
    const action = checkButton('Activate my membership');
    return (
      <Notice severity="warning" title="We have your payment" {...{ orderId, action }}>
        Your membership is not active yet. You will not be charged again. {failure?.message}
      </Notice>
    );
  }
  if (checkFailure) {
    const action = (
      <>
        {checkButton('Retry')}
        {payment?.payment_status !== 'PENDING' && <DeclareUnpaid onDeclared={check} />}
      </>
    );
    return (
      <Notice severity="warning" title="Could not check your payment" action={action}>
        So that you never pay twice, a new payment waits until we know. {checkFailure.message}
      </Notice>
    );
  }
  if (payment?.payment_status === 'PENDING') {
    const action = checkButton('Check again');
    return (
      <Notice severity="info" title="Payment status: Pending" {...{ orderId, action }}>
        Your bank has not confirmed it yet. Do not pay again. We keep checking, and you can close
        this page and come back to it in this browser.
      </Notice>
    );
  }
  if (paying.isPayingElsewhere) {
    const action = (
      <>
        {checkButton('Check again')}
        <DeclareUnpaid onDeclared={paying.forgetAttempt} />
      </>
    );
    return (
      <Notice severity="info" title="Payment status: Pending" {...{ orderId, action }}>
        Finish the payment on Cashfree’s own page, then come back here. We keep checking.
      </Notice>
    );
  }
  if (failure?.message === CHECKOUT_NOT_READY) {
    const reload = (
      <Button variant="outlined" size="small" href={location.pathname + location.search}>
        Reload the page
      </Button>
    );
    return (
      <Notice severity="error" title={CHECKOUT_NOT_READY} action={reload}>
        The payment window could not load, and nothing was charged. Check your connection and any ad
        blocker, then reload.
      </Notice>
    );
  }
  if (failure) {
    return (
      <Notice severity="error" title="Payment could not start">
        Nothing was charged. {failure.message}
      </Notice>
    );
  }
  // A payment can also be declined long after its checkout closed, while the user is away.
  if (!attempt && payment?.payment_status !== 'FAILED') return null;
  return (
    <Notice
      severity="error"
      title="Payment status: Failure"
      orderId={orderId}
      action={checkButton('Check again')}
    >
      {attempt?.errorMessage && <div>Payment error: {attempt.errorMessage}</div>}
      The payment did not go through, and you can try again. If money has left your account, wait a
      few minutes and check again before you do.
    </Notice>
  );
}
