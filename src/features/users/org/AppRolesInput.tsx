import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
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
    if (!appId || !role) return t`No application role selected`;
    if (grants.some(({ subject }) => subject === appId)) {
      return held.includes(appId)
        ? t`Application already exists in old profile`
        : t`Application already exists in policy`;
    }
    set([...grants, { subject: appId, role }]);
  }

  return (
    <Section title={t`Application roles`}>
      <RemovableList
        items={grants.map(({ subject, role }) => ({
          value: subject,
          label: describeAppRole(subject, role),
        }))}
        onRemove={(appId) => set(grants.filter(({ subject }) => subject !== appId))}
      />
      {applications.length > 0 ? (
        <PairPicker
          label={t`Application`}
          options={applications}
          roleLabel={t`Application role`}
          rolesOf={appRolesOf}
          addLabel={t`Add role`}
          onAdd={add}
        />
      ) : (
        <Typography color="textSecondary">
          <Trans>This unit has no applications configured.</Trans>
        </Typography>
      )}
    </Section>
  );
}
