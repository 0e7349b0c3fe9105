import { t } from '@lingui/core/macro';
import { aimOf, limitAddedTo, type Asked, type LoanPurpose } from '@/domain/loanDescription';
import { formatRupees } from '@/domain/money';

/** Names the part of a loan's amount that is cash credit. */
export const cashCreditLabel = (purpose: LoanPurpose): string =>
  limitAddedTo(purpose) > 0 ? t`Of that, the increase in cash credit` : t`Of that, cash credit`;

/** What a running business's loan is for, in a sentence. */
export function describeAim(asked: Asked): string | undefined {
  const [limit, sought] = [formatRupees(asked.limitNow), formatRupees(asked.cashCredit)];
  switch (aimOf(asked)) {
    case 'grow':
      return limit
        ? t`To grow a running business that has a cash credit of ${limit}.`
        : t`To grow a running business.`;
    case 'get':
      return t`To get a cash credit.`;
    case 'raise':
      return t`To raise a cash credit from ${limit} to ${sought}.`;
    case 'renew':
      return sought && sought !== limit
        ? t`To lower a cash credit from ${limit} to ${sought}.`
        : t`To renew a cash credit of ${limit}.`;
    case undefined:
      return undefined;
  }
}

/** The aim, and how a loan with two parts divides. Empty for a new unit's term loan. */
export function describeAsked(asked: Asked): string {
  const { loanSought = 0, cashCredit = 0, purpose } = asked;
  const credit = formatRupees(cashCredit);
  const parts =
    cashCredit >= loanSought
      ? t`All of it is cash credit.`
      : t`${{ termLoan: formatRupees(loanSought - cashCredit) }} is a term loan, and ${credit} is cash credit.`;
  const isDivided = cashCredit > 0 && purpose !== 'cashCredit';
  return [describeAim(asked), isDivided && parts].filter(Boolean).join(' ');
}
