import { MEMBERSHIP } from '@/domain/membership';
import { formatRupees } from '@/domain/money';
import type { Profile } from '@/session/profile';
import { Fact } from '@/shared/ui/display/Facts';

/** What a member paid. Nothing, for one who was given membership without an order. */
export function ReceiptFacts({ profile }: { profile: Profile }) {
  const orderId = profile.paymentDetails?.order_id;
  if (typeof orderId !== 'string') return null;
  return (
    <>
      <Fact label="Package">{MEMBERSHIP.name}</Fact>
      <Fact label="Amount paid">{formatRupees(MEMBERSHIP.amount)}, including tax</Fact>
      <Fact label="Order id" wide>
        {orderId}
      </Fact>
    </>
  );
}
