import { t } from '@lingui/core/macro';
import { formatWholeRupees } from '../money';
import type { Fit } from './applicant';
import { TERMS } from './terms';

const { tiers, afterRepaidTarun } = TERMS.mudra;

/** `loan` is the term loan and the cash credit together. */
export function mudraFit(loan: number | undefined): Fit {
  const tier = tiers.find(({ upTo }) => loan !== undefined && loan <= upTo);
  if (tier) {
    const reason = t`This would be a Mudra ${{ tier: tier.name }} loan, which goes up to ${{ limit: formatWholeRupees(tier.upTo) }} with no collateral and no subsidy.`;
    return { outcome: 'likely', reasons: [reason] };
  }
  return {
    outcome: loan !== undefined && loan > afterRepaidTarun ? 'notEligible' : 'cannotTell',
    reasons: [
      t`Mudra lends up to ${{ limit: formatWholeRupees(tiers[2].upTo) }}, or ${{ higher: formatWholeRupees(afterRepaidTarun) }} once you have repaid a Tarun loan.`,
    ],
  };
}
