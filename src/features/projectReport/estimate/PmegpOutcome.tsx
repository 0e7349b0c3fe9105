import { t } from '@lingui/core/macro';
import { Alert, AlertTitle } from '@mui/material';
import { formatMonth } from '@/domain/dates';
import { formatWholeRupees } from '@/domain/money';
import type { Plan } from '@/domain/projectReport/plan';
import { applicantOf } from '@/domain/projectReport/subsidy';
import { isRuledOutOfPmegp, pmegpFit, pmegpOwnShare } from '@/domain/schemes/pmegp';
import { TERMS } from '@/domain/schemes/terms';

/** What PMEGP would give a plan and ask of its owner, whichever loan the plan names. */
export function PmegpOutcome({ plan }: { plan: Plan }) {
  const applicant = applicantOf(plan);
  const { reasons, subsidy } = pmegpFit(applicant);
  const isRuledOut = isRuledOutOfPmegp(applicant);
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
        t`These are its terms to ${{ month: formatMonth(TERMS.pmegp.asOf) }}. Later terms are not confirmed.`,
      ]
        .filter(Boolean)
        .join(' ')}
    </Alert>
  );
}
