import { t } from '@lingui/core/macro';
import { Alert, AlertTitle } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { formatWholeRupees } from '@/domain/money';
import { applicantOf, expectedSubsidy, isUnderPmegp } from '@/domain/projectReport/subsidy';
import { AREAS, CATEGORIES, SCHOOLING } from '@/domain/schemes/applicant';
import { pmegpFit } from '@/domain/schemes/pmegp';
import { CheckboxInput } from '@/shared/form/CheckboxInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { SelectInput } from '@/shared/form/SelectInput';
import { Section } from '@/shared/ui/layout/Section';
import { useEstimate } from '../estimate/useEstimate';
import type { TypedReport } from '../form/reportForm';

function Outcome() {
  const { plan } = useEstimate();
  const { outcome, reasons } = pmegpFit(applicantOf(plan));
  const subsidy = expectedSubsidy(plan);
  return (
    <Alert severity={outcome === 'notEligible' ? 'warning' : 'info'} role="note">
      <AlertTitle>
        {subsidy
          ? t`You may get a subsidy of ${{ amount: formatWholeRupees(subsidy.amount) }}`
          : outcome === 'notEligible'
            ? t`This project does not seem to qualify for PMEGP`
            : t`The subsidy depends on the cost, the place, your gender and your category`}
      </AlertTitle>
      {reasons.join(' ')} {t`These are its terms to March 2026. Later terms are not confirmed.`}
    </Alert>
  );
}

/** What PMEGP's subsidy depends on. Asked only when that is the loan. */
export function SchemeFields() {
  const loanType = useWatch<TypedReport, 'loan.type'>({ name: 'loan.type' });
  if (!isUnderPmegp({ scheme: { loanType } })) return null;
  return (
    <Section title={t`PMEGP subsidy`}>
      <FieldGrid>
        <SelectInput
          name="details.scheme.area"
          label={t`The business is in a`}
          options={AREAS}
          optional
        />
        <SelectInput
          name="details.scheme.category"
          label={t`Your category`}
          options={CATEGORIES}
          optional
        />
        <SelectInput
          name="details.scheme.schooling"
          label={t`Highest class passed`}
          options={SCHOOLING}
          optional
        />
        <CheckboxInput
          name="details.scheme.specialDistrict"
          label={t`It is in a hill, border or aspirational district`}
        />
      </FieldGrid>
      <Outcome />
    </Section>
  );
}
