import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import { activityOf, settlesActivity } from '@/domain/projectReport/activity';
import { headCount, listsAllStaff } from '@/domain/projectReport/planFacts';
import { ACTIVITIES, GENDER_CODES } from '@/domain/schemes/applicant';
import { STATES } from '@/domain/states';
import { ENTITY_TYPES, INDUSTRIES, YEARS_IN_BUSINESS } from '@/resources/workorder/businessOptions';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { PhoneInput } from '@/shared/form/PhoneInput';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { Section } from '@/shared/ui/layout/Section';
import { labelOf, sortedByLabel } from '@/shared/ui/pickers/option';
import { useEstimate } from '../estimate/useEstimate';
import type { PlanValues } from '../form/planForm';
import { usePurpose } from '../form/purpose';
import { NarrativeFields } from './NarrativeFields';
import { OfficerFields } from './OfficerFields';
import { PurposeField } from './PurposeField';
import { PastAccountsFields } from './runningFields';

const CONTACT_FIELDS = ['phone', 'street', 'town', 'state', 'pincode'] as const;

function AddressFields({ of, optional }: { of: 'business' | 'promoter'; optional?: boolean }) {
  const line = (key: string) => ({ name: `${of}.${key}`, optional });
  return (
    <>
      <TextInput {...line('street')} label={t`Street`} autoComplete="address-line1" />
      <TextInput {...line('town')} label={t`Town or city`} autoComplete="address-level2" />
      <SelectInput {...line('state')} label={t`State`} options={sortedByLabel(STATES)} />
      <TextInput
        {...line('pincode')}
        label={t`PIN code`}
        inputMode="numeric"
        autoComplete="postal-code"
      />
    </>
  );
}

/** The activity follows the industry, and is asked only where the industry leaves it open. */
function IndustryFields() {
  const { setValue } = useFormContext<PlanValues>();
  const { industry, activity } = useWatch<PlanValues, 'business'>({ name: 'business' });
  const usual = activityOf({ industry });
  return (
    <>
      <SelectInput
        name="business.industry"
        label={t`Industry`}
        options={INDUSTRIES}
        onValueChange={() => setValue('business.activity', '')}
      />
      {industry && !settlesActivity(industry) && (
        <SelectInput
          name="business.activity"
          label={t`Your business is mainly`}
          options={ACTIVITIES.filter(({ value }) => value !== usual || value === activity)}
          blank={activity === usual ? null : labelOf(ACTIVITIES, usual)}
        />
      )}
    </>
  );
}

/** Once the staff list names everyone, it gives the count. */
function EmployeesField() {
  const { stated, unclear } = useEstimate();
  const label = t`Number of employees`;
  return listsAllStaff(stated) && !unclear.includes('business.employees') ? (
    <Facts>
      <Fact
        label={label}
        wide
      >{t`${{ count: headCount(stated) ?? 0 }}, from your staff list`}</Fact>
    </Facts>
  ) : (
    <TextInput name="business.employees" label={label} inputMode="numeric" optional />
  );
}

export function BusinessProfileFields() {
  const purpose = usePurpose();
  return (
    <>
      <PurposeField />
      <FieldGrid>
        <TextInput name="business.name" label={t`Business name`} autoComplete="organization" />
        <PhoneInput name="business.phone" label={t`Business phone`} />
        <TextInput
          name="business.nature"
          label={t`Nature of business`}
          hint={t`What you make, sell or do, and who buys it. The bank reads this first.`}
          rows={2}
          wide
        />
        <IndustryFields />
        <SelectInput
          name="business.entityType"
          label={t`Entity type`}
          hint={t`This decides the income tax`}
          options={ENTITY_TYPES}
        />
        <SelectInput
          name="business.yearsInBusiness"
          label={t`Years in business`}
          options={YEARS_IN_BUSINESS}
        />
        <EmployeesField />
        <AddressFields of="business" />
      </FieldGrid>
      {purpose === 'grow' && (
        <Section title={t`Past accounts`}>
          <PastAccountsFields />
        </Section>
      )}
      <NarrativeFields />
    </>
  );
}

export function OwnerProfileFields() {
  const { getValues, setValue } = useFormContext<PlanValues>();

  function copyFromBusiness() {
    const options = { shouldDirty: true, shouldValidate: true };
    for (const field of CONTACT_FIELDS) {
      setValue(`promoter.${field}`, getValues(`business.${field}`), options);
    }
  }

  return (
    <>
      <FieldGrid>
        <TextInput name="promoter.name" label={t`Owner’s name`} autoComplete="name" />
        <TextInput name="promoter.age" label={t`Age in years`} inputMode="numeric" optional />
        <SelectInput name="promoter.gender" label={t`Gender`} options={GENDER_CODES} optional />
        <TextInput name="promoter.education" label={t`Education`} optional />
        <PhoneInput name="promoter.phone" label={t`Owner’s phone`} />
        <Button
          size="small"
          onClick={copyFromBusiness}
          sx={{ placeSelf: 'start', mt: { md: 3.5 } }}
        >
          <Trans>Use the business’s address and phone</Trans>
        </Button>
        <AddressFields of="promoter" optional />
        <TextInput
          name="promoter.experience"
          label={t`Experience`}
          hint={t`What work or training have you done that will help this business?`}
          rows={2}
          wide
          optional
        />
      </FieldGrid>
      <OfficerFields />
    </>
  );
}
