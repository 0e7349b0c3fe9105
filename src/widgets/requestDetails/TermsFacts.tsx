import { t } from '@lingui/core/macro';
import type { InvestmentTerms } from '@/domain/investmentTerms';
import { amountInWords, formatRupees, parseAmount } from '@/domain/money';
import { formatPercent } from '@/domain/numbers';
import { Fact, Facts } from '@/shared/ui/display/Facts';

/** Such as "₹20 lakh". An amount that words would round keeps its digits. */
function briefRupees(amount: number): string {
  const words = amountInWords(amount);
  return parseAmount(words) === amount ? `₹${words}` : formatRupees(amount);
}

/** An investment's terms in a few words. Empty if it states none. */
export function termsInBrief({ amountSought, stakeOffered }: InvestmentTerms): string {
  const amount = amountSought && briefRupees(amountSought);
  const stake = stakeOffered && formatPercent(stakeOffered);
  if (amount && stake) return t`${amount} for ${stake}`;
  if (amount) return t`Seeks ${amount}`;
  return stake ? t`Offers a stake of ${stake}` : '';
}

/** Renders nothing for a request that states no terms. */
export function TermsFacts({ terms: { amountSought, stakeOffered } }: { terms: InvestmentTerms }) {
  if (!amountSought && !stakeOffered) return null;
  return (
    <Facts>
      <Fact label={t`Amount sought`}>{amountSought ? formatRupees(amountSought) : ''}</Fact>
      <Fact label={t`Stake offered`}>{stakeOffered ? formatPercent(stakeOffered) : ''}</Fact>
    </Facts>
  );
}
