import { SelectInput } from '@/shared/form/SelectInput';
import { useField } from '@/shared/form/useField';
import { labelOf } from '@/shared/ui/option';
import { Section } from '@/shared/ui/Section';
import { RemovableList } from '../RemovableList';
import { useRoleOptions } from '../useRoleOptions';

/** The `roles` field, comma-joined. The selector shows only while no role is set. */
export function OrgRolesInput() {
  const { orgRoles } = useRoleOptions();
  const { value, onChange } = useField<string>('roles');
  const roles = value.split(',').filter(Boolean);
  if (roles.length === 0) return <SelectInput name="roles" label="Org role" options={orgRoles} />;
  return (
    <Section title="Org role">
      <RemovableList
        items={roles.map((role) => ({ value: role, label: labelOf(orgRoles, role) }))}
        onRemove={(removed) => onChange(roles.filter((role) => role !== removed).join())}
      />
    </Section>
  );
}
