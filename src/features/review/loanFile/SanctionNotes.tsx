import { t } from '@lingui/core/macro';
import { Alert } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { limitAddedTo } from '@/domain/loanDescription';
import { limitAfter } from '@/domain/loanFile/afterSanction';
import { attemptWith } from '@/domain/loanFile/progress';
import { formatRupees, parseAmount } from '@/domain/money';
import type { Loan } from '@/resources/loanFile/loanRequest';

/** What the sanction that is being typed would mean, where that may be a surprise. */
export function SanctionNotes({ file: { sought, purpose, progress } }: { file: Loan }) {
  const [lender, ...typed] = useWatch({ name: ['lender', 'amount', 'cashCredit'] }) as string[];
  const [amount = 0, cashCredit = 0] = typed.map((each) => parseAmount(each) ?? 0);
  const limitNow = limitAddedTo(purpose);
  return (
    <>
      {amount > (sought.loanSought ?? Infinity) && (
        <Alert severity="warning">{t`This is more than the ${{ amount: formatRupees(sought.loanSought) }} that was sought. Check the zeros.`}</Alert>
      )}
      {progress.disbursed > 0 && !attemptWith(progress.attempts, lender)?.sanction && (
        <Alert severity="warning">{t`${{ lender: progress.lender ?? '' }} has already paid, so this would be a second lender’s sanction. To correct a lender’s name, undo its steps and record them again.`}</Alert>
      )}
      {limitNow > 0 && cashCredit > 0 && (
        <Alert severity="info" role="note">
          {t`The whole limit with this lender will be shown as ${{ limit: formatRupees(limitAfter({ cashCredit }, purpose)) }}, which includes the present ${{ limitNow: formatRupees(limitNow) }}.`}
        </Alert>
      )}
    </>
  );
}
