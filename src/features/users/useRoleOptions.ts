import { msg } from '@lingui/core/macro';
import { useMemo } from 'react';
import type { Config } from '@/session/unitRecords';
import { useUnit } from '@/session/useUnit';
import { labelOf, type Option } from '@/shared/ui/pickers/option';

export const BASIC_ROLES: Option[] = [
  { value: 'admin', label: msg`Admin` },
  { value: 'user', label: msg`User` },
];

const rolesIn = ({ roles }: Config): Option[] =>
  roles?.length ? roles.map(({ value, name }) => ({ value, label: name || value })) : BASIC_ROLES;

/** The roles and applications that the active unit's configuration offers. */
export function useRoleOptions() {
  const { config } = useUnit();
  return useMemo(() => {
    const orgRoles = rolesIn(config('core'));
    const applications = (config('core').applications ?? []).flatMap(({ id, name }) =>
      id ? { value: id, label: name ?? id } : [],
    );
    const appRolesOf = (appId: string) => (appId ? rolesIn(config(appId)) : []);
    return {
      orgRoles,
      applications,
      appRolesOf,
      describeOrgRoles: (roles?: string[] | null) =>
        (roles ?? []).map((role) => labelOf(orgRoles, role)).join(', '),
      describeAppRole: (appId: string, role: string) =>
        `${labelOf(applications, appId)}: ${labelOf(appRolesOf(appId), role)}`,
    };
  }, [config]);
}
