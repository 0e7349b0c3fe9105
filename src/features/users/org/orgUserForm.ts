import * as z from 'zod/mini';
import { parseGrants, parseUnitGrants, unitPolicy } from '@/domain/policies';
import type { OrgUser } from '@/resources/orguser/orgUser';
import type { ActiveUnit } from '@/session/activeUnitSlice';

export const roleShape = {
  roles: z.pipe(
    z.string().check(z.minLength(1, 'No role selected')),
    z.transform((roles) => roles.split(',')),
  ),
  appRoles: z.pipe(z.string(), z.transform(parseGrants)),
};

/** The `roles` and `policies` that give someone these roles here. Policies for other units stay. */
export function grantRoles({ ouid, record }: ActiveUnit, roles: string[], before?: OrgUser) {
  const elsewhere = (before?.policies ?? []).filter(
    (policy) => parseUnitGrants(policy)[0]?.subject !== ouid,
  );
  return {
    roles,
    policies: [...elsewhere, ...roles.map((role) => unitPolicy(record.type, ouid, role))],
  };
}
