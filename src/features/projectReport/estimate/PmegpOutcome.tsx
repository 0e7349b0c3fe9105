import { t } from '@lingui/core/macro';
import { Alert, AlertTitle } from '@mui/material';
import { formatWholeRupees } from '@/domain/money';
import type { Plan } from '@/domain/projectReport/plan';
import { applicantOf } from '@/domain/projectReport/subsidy';
import { pmegpFit, pmegpOwnShare } from '@/domain/schemes/pmegp';

/** What PMEGP would give a plan and ask of its owner, whichever loan the plan names. */
export function PmegpOutcome({ plan }: { plan: Plan }) {
  const applicant = applicantOf(plan);
  const { outcome, reasons, subsidy } = pmegpFit(applicant);
  const isRuledOut = outcome === 'notEligible' || applicant.activity === 'trading';
  const unknown = isRuledOut
    ? t`This project does not seem to qualify for PMEGP`
    : t`The subsidy depends on the cost, the place, your gender and your category`;
  return (
    <Alert severity={isRuledOut ? 'warning' : 'info'} role="note">
      <AlertTitle>
        {subsidy ? t`You may get a subsidy of ${{ amount: formatWholeRupees(subsidy) }}` : unknown}
      </AlertTitle>
      {[
        !isRuledOut &&
          t`Under PMEGP you put in at least ${{ share: pmegpOwnShare(applicant) }}% of the cost.`,
        ...reasons,
        t`These are its terms to March 2026. Later terms are not confirmed.`,
      ]
        .filter(Boolean)
        .join(' ')}
    </Alert>
  );
}
