import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { translate } from '@/domain/i18n';
import { MEMBERSHIP } from '@/domain/membership';
import { formatRupees } from '@/domain/money';
import type { Profile } from '@/session/profile';
import { Fact } from '@/shared/ui/display/Facts';

/** What a member paid. Renders nothing if membership was granted without an order. */
export function ReceiptFacts({ profile }: { profile: Profile }) {
  const orderId = profile.paymentDetails?.order_id;
  if (typeof orderId !== 'string') return null;
  return (
    <>
      <Fact label={t`Package`}>{translate(MEMBERSHIP.name)}</Fact>
      <Fact label={t`Amount paid`}>
        <Trans>{ph({ amount: formatRupees(MEMBERSHIP.amount) })}, including tax</Trans>
      </Fact>
      <Fact label={t`Order id`} wide>
        {orderId}
      </Fact>
    </>
  );
}
