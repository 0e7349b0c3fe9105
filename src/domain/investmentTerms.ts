/* eslint-disable lingui/no-unlocalized-strings -- stored text */
import { formatRupees, parseAmount } from './money';
import { parsePercent } from './numbers';

// A request has no fields for these, so they are written into the description, in English.

export interface InvestmentTerms {
  amountSought?: number;
  /** In per cent. */
  stakeOffered?: number;
}

export function describeInvestment(
  details: { businessName: string; totalCost: number },
  { amountSought, stakeOffered }: InvestmentTerms,
): string {
  const share = amountSought ? `${formatRupees(amountSought)} towards ` : '';
  const stake = stakeOffered ? `, offering a stake of ${stakeOffered}%` : '';
  return `Investment request from ${details.businessName} for ${share}a project costing ${formatRupees(details.totalCost)}${stake}`;
}

const TERMS =
  /^Investment request from .* for (?:(₹[\d,.]+) towards )?a project costing ₹[\d,.]+(?:, offering a stake of ([\d.]+%))?$/s;

/** The terms in an order's `description`, which a work item may carry as its `detail`. */
export function investmentTermsIn(description: string | null | undefined): InvestmentTerms {
  const [, amount = '', stake = ''] = TERMS.exec(description ?? '') ?? [];
  return {
    amountSought: parseAmount(amount) ?? undefined,
    stakeOffered: parsePercent(stake) ?? undefined,
  };
}
