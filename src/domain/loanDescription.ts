import { formatRupees, parseAmount } from './money';
import type { Purpose } from './projectReport/kinds';

// A request has no field for the amount sought or its purpose, so they are written into the description, in English.

export interface AmountSought {
  loanSought?: number;
  /** The part of `loanSought` that is cash credit. The rest is a term loan. */
  cashCredit?: number;
}

export interface LoanPurpose {
  purpose?: Purpose;
  /** The cash credit limit that the business has now. */
  limitNow?: number;
}

/** A business that is growing asks only for an increase on this limit. Any other asks for its whole limit. */
export const limitAddedTo = ({ purpose, limitNow = 0 }: LoanPurpose): number =>
  purpose === 'grow' ? limitNow : 0;

export type Asked = AmountSought & LoanPurpose;

/** What a running business wants done. Undefined for a new one. */
export function aimOf({ purpose, limitNow, cashCredit = 0 }: Asked) {
  if (purpose === 'grow') return 'grow';
  if (purpose !== 'cashCredit') return undefined;
  if (!limitNow) return 'get';
  return cashCredit > limitNow ? 'raise' : 'renew';
}

function describePurpose(asked: Asked): string {
  const aim = aimOf(asked);
  const limit = asked.limitNow ? ` of ${formatRupees(asked.limitNow)}` : '';
  if (aim === 'grow')
    return `To grow a running business${limit && ` that has a cash credit${limit}`}. `;
  return aim ? `To ${aim} a cash credit${limit}. ` : '';
}

const PURPOSE =
  /^(?:Corrects \S+ )?To (grow a running business|get|raise|renew)(?:(?: that has)? a cash credit(?: of (₹[\d,]+(?:\.\d+)?))?)?\. /;

export function purposeIn(description: string | null | undefined): LoanPurpose {
  const [, words, limit = ''] = PURPOSE.exec(description ?? '') ?? [];
  if (!words) return {};
  const purpose = words.startsWith('grow') ? 'grow' : 'cashCredit';
  return { purpose, limitNow: parseAmount(limit) ?? undefined };
}

export interface Correction {
  /** The reference of the request that this one corrects. */
  corrects?: string;
}

export function describeLoan(
  details: { businessName: string; totalCost: number },
  asked: Asked & Correction,
): string {
  const { loanSought, cashCredit, corrects } = asked;
  const parts =
    loanSought && cashCredit
      ? ` (term loan ${formatRupees(loanSought - cashCredit)} and cash credit ${formatRupees(cashCredit)})`
      : '';
  const share = loanSought ? `${formatRupees(loanSought)}${parts} towards ` : '';
  const correction = corrects ? `Corrects ${corrects}. ` : '';
  return `${correction}${describePurpose(asked)}Loan request from ${details.businessName} for ${share}a project costing ${formatRupees(details.totalCost)}`;
}

export const correctedIn = (description: string | null | undefined): string | undefined =>
  /^Corrects (LF-[\dA-F]{8})\. /.exec(description ?? '')?.[1];

const SOUGHT =
  / for (₹[\d,.]+)(?: \(term loan ₹[\d,.]+ and cash credit (₹[\d,.]+)\))? towards a project costing ₹[\d,.]+$/;

export function amountSoughtIn(description: string | null | undefined): AmountSought {
  const [, loanSought = '', cashCredit = ''] = SOUGHT.exec(description ?? '') ?? [];
  return {
    loanSought: parseAmount(loanSought) ?? undefined,
    cashCredit: parseAmount(cashCredit) ?? undefined,
  };
}
