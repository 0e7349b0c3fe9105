import { sum } from '../numbers';
import { pmegpOwnShare } from '../schemes/pmegp';
import { TERMS } from '../schemes/terms';
import { costOf } from './depreciation';
import { financeProject } from './financing';
import { DEFAULTS } from './inputs';
import type { Finance, Plan } from './plan';
import { ratio } from './ratios';
import { applicantOf, isUnderPmegp } from './subsidy';
import { workingCapitalNeed } from './workingCapital';

const USUAL_MORATORIUM = 6;

/** Working capital is only an estimate, so it is asked for in round figures. */
const ROUND_FIGURE = 1000;

/** The part of the cost that an owner usually puts in. */
const ownShareOf = (plan: Plan): number =>
  (isUnderPmegp(plan) ? pmegpOwnShare(applicantOf(plan)) : DEFAULTS.ownFundsPct) / 100;

/** The owner matches the term loan's share of the assets, from her scheme's least to the usual share. */
function ownShareBeside(plan: Plan): number {
  const uncovered = 1 - (ratio(plan.finance.termLoan, sum(plan.assets, costOf)) ?? 1);
  const percent = Math.min(Math.round(100 * uncovered), DEFAULTS.ownFundsPct);
  return Math.max(percent / 100, ownShareOf(plan));
}

/** PMEGP refuses a project whose working capital is too large a share of its cost. */
function mostWorkingCapital(plan: Plan): number {
  const { activity } = plan.business;
  const assets = sum(plan.assets, (asset) => (asset.kind === 'land' ? 0 : costOf(asset)));
  if (!isUnderPmegp(plan) || activity === 'trading' || assets === 0) return Infinity;
  const share = TERMS.pmegp.mostWorkingCapital[activity];
  return Math.floor((assets * share) / (100 - share) / ROUND_FIGURE) * ROUND_FIGURE;
}

export function suggestWorkingCapital(plan: Plan) {
  const needed = Math.ceil((workingCapitalNeed(plan)?.needed ?? 0) / ROUND_FIGURE) * ROUND_FIGURE;
  return { needed, offered: Math.min(needed, mostWorkingCapital(plan)) };
}

type StatedFunds = Partial<Pick<Finance, 'workingCapital' | 'ownFunds' | 'cashCredit'>>;

/** Works out whichever funds were not stated. Cash credit is what is left to find. */
export function withFunds(plan: Plan, stated: StatedFunds): Plan {
  const workingCapital = stated.workingCapital ?? suggestWorkingCapital(plan).offered;
  const finance = { ...plan.finance, workingCapital, cashCredit: stated.cashCredit ?? 0 };
  const { cost } = financeProject({ ...plan, finance });
  const ownFunds =
    stated.ownFunds ??
    (finance.termLoan > 0
      ? Math.ceil(cost * ownShareBeside(plan))
      : Math.max(cost - finance.cashCredit, 0));
  const { shortfall } = financeProject({ ...plan, finance: { ...finance, ownFunds } });
  const cashCredit = stated.cashCredit ?? Math.min(shortfall, workingCapital);
  return { ...plan, finance: { ...finance, ownFunds, cashCredit } };
}

/** A typical loan: with the owner's share, it pays for the assets. */
export function suggestLoan(plan: Plan, ownFunds?: number) {
  const { cost, workingCapital } = financeProject(plan);
  const ownShare = ownFunds === undefined ? ownShareOf(plan) : (ratio(ownFunds, cost) ?? 1);
  return {
    termAmount: Math.round((cost - workingCapital) * Math.max(1 - ownShare, 0)),
    termInterestRate: DEFAULTS.ratePct,
    repaymentTerm: DEFAULTS.termMonths,
    moratoriumPeriod: USUAL_MORATORIUM,
  };
}
