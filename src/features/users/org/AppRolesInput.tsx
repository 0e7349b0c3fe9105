import { Typography } from '@mui/material';
import { parseGrants } from '@/domain/policies';
import { useField } from '@/shared/form/useField';
import { Section } from '@/shared/ui/layout/Section';
import { RemovableList } from '@/shared/ui/pickers/RemovableList';
import { PairPicker } from '../PairPicker';
import { useRoleOptions } from '../useRoleOptions';

interface Props {
  /** The ids of the applications in which the user has a role already. */
  held?: string[];
}

/** The `appRoles` field: every application role the user is to have, as `appId=role;appId=role`. */
export function AppRolesInput({ held = [] }: Props) {
  const { applications, appRolesOf, describeAppRole } = useRoleOptions();
  const { value, onChange } = useField<string>('appRoles');
  const grants = parseGrants(value);
  const set = (next: typeof grants) =>
    onChange(next.map(({ subject, role }) => `${subject}=${role}`).join(';'));

  function add(appId: string, role: string) {
    if (!appId || !role) return 'No application role selected';
    if (grants.some(({ subject }) => subject === appId)) {
      return `Application already exists in ${held.includes(appId) ? 'old profile' : 'policy'}`;
    }
    set([...grants, { subject: appId, role }]);
  }

  return (
    <Section title="Application roles">
      <RemovableList
        items={grants.map(({ subject, role }) => ({
          value: subject,
          label: describeAppRole(subject, role),
        }))}
        onRemove={(appId) => set(grants.filter(({ subject }) => subject !== appId))}
      />
      {applications.length > 0 ? (
        <PairPicker
          label="Application"
          options={applications}
          roleLabel="Application role"
          rolesOf={appRolesOf}
          addLabel="Add role"
          onAdd={add}
        />
      ) : (
        <Typography color="textSecondary">This unit has no applications configured.</Typography>
      )}
    </Section>
  );
}
