import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { FormHelperText } from '@mui/material';
import { useState } from 'react';
import { SelectInput } from '@/shared/form/SelectInput';
import { useField } from '@/shared/form/useField';
import { Section } from '@/shared/ui/layout/Section';
import { labelOf } from '@/shared/ui/pickers/option';
import { RemovableList } from '@/shared/ui/pickers/RemovableList';
import { useRoleOptions } from '../useRoleOptions';

/** The `roles` field, comma-joined. The selector appears only once no role is set. */
export function OrgRolesInput() {
  const { orgRoles } = useRoleOptions();
  const { value, onChange } = useField<string>('roles');
  const roles = value.split(',').filter(Boolean);
  // Keep the selector once shown, since arrow keys select each option that they pass through.
  const [isChoosing, setIsChoosing] = useState(false);
  if (roles.length === 0 && !isChoosing) setIsChoosing(true);
  if (isChoosing) return <SelectInput name="roles" label={t`Org role`} options={orgRoles} />;
  return (
    <Section title={t`Org role`}>
      <RemovableList
        items={roles.map((role) => ({ value: role, label: labelOf(orgRoles, role) }))}
        onRemove={(removed) => onChange(roles.filter((role) => role !== removed).join())}
      />
      <FormHelperText>
        <Trans>Remove it to choose another</Trans>
      </FormHelperText>
    </Section>
  );
}
