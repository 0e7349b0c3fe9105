import { t } from '@lingui/core/macro';
import { formatWholeRupees } from '../money';
import { formatRatio, sum } from '../numbers';
import { pmegpFit } from '../schemes/pmegp';
import type { Project } from './project';
import { applicantOf, isUnderPmegp } from './subsidy';
import { BANK_NORMS, isBelow, NEGLIGIBLE_GAP } from './norms';

export interface Finding {
  /** Undefined when the figures do not say yet. */
  isGood: boolean | undefined;
  text: string;
}

const isFunded = ({ financing: { shortfall } }: Project): Finding =>
  shortfall < NEGLIGIBLE_GAP
    ? { isGood: true, text: t`The whole cost has a source.` }
    : {
        isGood: false,
        text: t`The project is ${{ shortfall: formatWholeRupees(shortfall) }} short of funds.`,
      };

function canRepay({ outlook }: Project): Finding {
  if (!outlook) {
    return { isGood: undefined, text: t`Add your sales to see whether the project can repay.` };
  }
  const { planned } = outlook;
  const { averageDscr, years } = planned;
  if (averageDscr === null) {
    return sum(years, ({ profit }) => profit) > 0
      ? { isGood: true, text: t`The project makes a profit, and has no term loan to repay.` }
      : { isGood: false, text: t`The project makes a loss.` };
  }
  const times = formatRatio(averageDscr);
  if (averageDscr <= 0)
    return { isGood: false, text: t`The project earns nothing to repay the loan with.` };
  if (isBelow(averageDscr, BANK_NORMS.averageDscr)) {
    return {
      isGood: false,
      text: t`Earnings cover repayments ${times} times on average. Banks usually ask for ${{ norm: BANK_NORMS.averageDscr }} or more.`,
    };
  }
  const thin = years.find(({ dscr }) => isBelow(dscr, BANK_NORMS.lowestDscr));
  return {
    isGood: !thin,
    text: thin
      ? t`In year ${{ year: thin.year }} earnings cover repayments less than ${{ lowestDscr: BANK_NORMS.lowestDscr }} times, which banks usually ask of every year.`
      : t`It can repay: earnings cover repayments ${times} times on average.`,
  };
}

function cashRunsOut({ outlook }: Project): Finding[] {
  const short = outlook?.planned.years.find(({ cash }) => cash <= -NEGLIGIBLE_GAP);
  if (!short) return [];
  const text = t`Cash runs out in year ${{ year: short.year }}, by ${{ cash: formatWholeRupees(-short.cash) }}. More working capital or a longer term would help.`;
  return [{ isGood: false, text }];
}

/** Whether the project is funded and can repay. It is never an approval. */
export function verdictOn(project: Project) {
  const { plan } = project;
  const isRuledOut = isUnderPmegp(plan) && pmegpFit(applicantOf(plan)).outcome === 'notEligible';
  const findings: Finding[] = [
    isFunded(project),
    canRepay(project),
    ...cashRunsOut(project),
    ...(isRuledOut
      ? [{ isGood: false, text: t`This project does not seem to qualify for PMEGP` }]
      : []),
  ];
  const isWeak = findings.some(({ isGood }) => isGood === false);
  const isSound = findings.every(({ isGood }) => isGood);
  const doubt = isWeak ? t`A bank would question these figures` : t`Not enough figures yet`;
  return {
    findings,
    isSound,
    isWeak,
    headline: isSound ? t`The figures hold together` : doubt,
  };
}
