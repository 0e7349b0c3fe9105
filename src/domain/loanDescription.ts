import { formatRupees, parseAmount } from './money';

// A request has no field for the amount sought, so it is written into the description, in English.

export interface AmountSought {
  loanSought?: number;
  /** The part of `loanSought` that is cash credit. The rest is a term loan. */
  cashCredit?: number;
}

export function describeLoan(
  details: { businessName: string; totalCost: number },
  { loanSought, cashCredit }: AmountSought,
): string {
  const parts =
    loanSought && cashCredit
      ? ` (term loan ${formatRupees(loanSought - cashCredit)} and cash credit ${formatRupees(cashCredit)})`
      : '';
  const share = loanSought ? `${formatRupees(loanSought)}${parts} towards ` : '';
  return `Loan request from ${details.businessName} for ${share}a project costing ${formatRupees(details.totalCost)}`;
}

const SOUGHT =
  / for (₹[\d,.]+)(?: \(term loan ₹[\d,.]+ and cash credit (₹[\d,.]+)\))? towards a project costing ₹[\d,.]+$/;

export function amountSoughtIn(description: string | null | undefined): AmountSought {
  const [, loanSought = '', cashCredit = ''] = SOUGHT.exec(description ?? '') ?? [];
  return {
    loanSought: parseAmount(loanSought) ?? undefined,
    cashCredit: parseAmount(cashCredit) ?? undefined,
  };
}
