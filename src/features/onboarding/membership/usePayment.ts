import { useEffect, useEffectEvent, useState } from 'react';
import { payForMembership, settlePayment, type Attempt } from '@/resources/payment/paying';
import { blocksAnother } from '@/resources/payment/payment';
import { selectPayment } from '@/resources/payment/paymentSlice';
import { useUser } from '@/session/useUser';
import { useAction } from '@/shared/hooks/useAction';
import { useAppDispatch, useAppSelector } from '@/shared/store/hooks';
import { useBackOff } from '../useBackOff';

/** The user's payment state. Checks earlier orders first, and polls a pending one. */
export function usePayment() {
  const dispatch = useAppDispatch();
  const user = useUser();
  const query = useAppSelector((state) => selectPayment(state, user.username));
  const [attempt, setAttempt] = useState<Attempt>();

  // With a phone number it pays, and without one it only checks. One action, so they never overlap.
  const action = useAction(async (phone?: string) => {
    if (phone === undefined) await dispatch(settlePayment(user.username));
    else setAttempt(await dispatch(payForMembership(user, phone)));
  });

  const check = () => action.run();
  const checkOnArrival = useEffectEvent(check);
  useEffect(() => checkOnArrival(), []);

  const payment = query?.data;
  const status = payment?.payment_status;
  const isPayingElsewhere = Boolean(attempt?.isRedirected) && status === 'NOT_ATTEMPTED';
  useBackOff(check, status === 'PENDING' || isPayingElsewhere);

  return {
    payment,
    /** Set once a checkout that was opened from this page has ended. */
    attempt,
    isPayingElsewhere,
    forgetAttempt: () => setAttempt(undefined),
    busy: action.pending || !query,
    failure: action.failure,
    /** The error from checking whether an order was paid. */
    checkFailure: query?.error,
    mayPay: !blocksAnother(payment) && !isPayingElsewhere && !query?.error,
    check,
    pay: (phone: string) => {
      setAttempt(undefined);
      action.run(phone);
    },
  };
}

export type Paying = ReturnType<typeof usePayment>;
