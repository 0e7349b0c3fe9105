import { sumAmounts } from '../money';
import { CAPEX_HEADS } from './heads';
import { DEFAULTS, type ReportInputs } from './inputs';

/** What the project costs, and where the money comes from. */
export function financeProject({ projectCapex = {}, loan = {} }: ReportInputs) {
  const cost = sumAmounts(CAPEX_HEADS.map(({ key }) => projectCapex[key] ?? 0));
  const workingCapital = projectCapex.workingCapital ?? 0;
  const termLoan = loan.termAmount ?? 0;
  const ownFunds = loan.ownFundsAmount ?? (termLoan > 0 ? cost * DEFAULTS.ownFundsShare : cost);

  const gap = sumAmounts([cost, -termLoan, -ownFunds]);
  const cashCredit = Math.min(Math.max(gap, 0), workingCapital);
  return {
    cost,
    workingCapital,
    termLoan,
    ownFunds,
    cashCredit,
    /** Funds still to be arranged. */
    shortfall: Math.max(gap - cashCredit, 0),
    openingCash: Math.max(-gap, 0),
  };
}
