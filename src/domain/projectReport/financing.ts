import { sumAmounts } from '../money';
import { costOf } from './depreciation';
import type { Plan } from './plan';

/** What the project costs, and where the money comes from. */
export function financeProject({ assets, finance }: Pick<Plan, 'assets' | 'finance'>) {
  const { workingCapital, ownFunds, termLoan, cashCredit } = finance;
  const cost = sumAmounts([...assets.map(costOf), workingCapital]);
  const gap = sumAmounts([cost, -ownFunds, -termLoan, -cashCredit]);
  return {
    cost,
    workingCapital,
    termLoan,
    ownFunds,
    cashCredit,
    /** Funds still to be arranged. */
    shortfall: Math.max(gap, 0),
    /** Funds beyond the cost, which the business starts with in the bank. */
    spareCash: Math.max(-gap, 0),
  };
}
