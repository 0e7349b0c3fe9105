import { t } from '@lingui/core/macro';
import { useWatch } from 'react-hook-form';
import { isUnderPmegp } from '@/domain/projectReport/subsidy';
import { AREAS, CATEGORIES, SCHOOLING } from '@/domain/schemes/applicant';
import { CheckboxInput } from '@/shared/form/CheckboxInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { SelectInput } from '@/shared/form/SelectInput';
import { Section } from '@/shared/ui/layout/Section';
import { PmegpOutcome } from '../estimate/PmegpOutcome';
import { useEstimate } from '../estimate/useEstimate';
import type { TypedReport } from '../form/reportForm';

function Outcome() {
  return <PmegpOutcome plan={useEstimate().plan} />;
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
