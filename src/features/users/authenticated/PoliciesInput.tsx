import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Typography } from '@mui/material';
import { hasGrant, parseUnitGrants, unitPolicy } from '@/domain/policies';
import { useField } from '@/shared/form/useField';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { TextSkeleton } from '@/shared/ui/feedback/Skeletons';
import { Section } from '@/shared/ui/layout/Section';
import { RemovableList } from '@/shared/ui/pickers/RemovableList';
import { PairPicker } from '../PairPicker';
import { BASIC_ROLES } from '../useRoleOptions';
import { useUnitNames } from './describeUser';

/** The `policies` field, joined by semicolons as in a token. */
export function PoliciesInput() {
  const { value, onChange } = useField<string>('policies');
  const { units, options, describePolicy } = useUnitNames();
  const policies = value.split(';').filter(Boolean);

  function add(ouid: string, role: string) {
    if (!ouid || !role) return t`No role selected`;
    if (hasGrant(parseUnitGrants(value), ouid, role)) return t`Policy already exists`;
    const type = units.data?.find(({ identifier }) => identifier === ouid)?.type;
    onChange([...policies, unitPolicy(type, ouid, role)].join(';'));
  }

  return (
    <Section title={t`Policies`}>
      {policies.length === 0 && (
        <Typography color="textSecondary">
          <Trans>No role in any unit.</Trans>
        </Typography>
      )}
      <RemovableList
        items={policies.map((policy) => ({ value: policy, label: describePolicy(policy) }))}
        onRemove={(removed) => onChange(policies.filter((policy) => policy !== removed).join(';'))}
      />
      <LoadBoundary
        load={units}
        errorTitle={t`Could not load units`}
        skeleton={<TextSkeleton lines={1} />}
      >
        {() => (
          <PairPicker
            label={t`Unit`}
            options={options}
            roleLabel={t`Role`}
            rolesOf={() => BASIC_ROLES}
            addLabel={t`Add policy`}
            onAdd={add}
          />
        )}
      </LoadBoundary>
    </Section>
  );
}
