import type { UnitType } from '@/domain/policies';
import { useUnitRole } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { useUser } from '@/session/useUser';
import type { Load } from '@/shared/store/load';
import { useOrgUser } from '../orguser/orgUserSlice';

/** The platform's own units, incubators and branches are free. */
const PAYING_UNITS: (UnitType | null)[] = ['biz', 'inv', 'cp'];

/**
 * Why the user needs no membership of their own in the active unit, as far as their role shows.
 * One membership covers a unit: its staff, and the admins of the units above it.
 */
export function useExemption(): 'freeUnit' | 'covered' | undefined {
  const { type } = useUnit();
  const unitRole = useUnitRole();
  if (!PAYING_UNITS.includes(type)) return 'freeUnit';
  return unitRole?.role === 'admin' && !unitRole.inherited ? undefined : 'covered';
}

/** An admin whom someone else added is covered too. Only their org-user record shows that. */
export function useWasAddedByAnother(): Load<boolean> {
  const { username, email, sub } = useUser();
  const { data: record, ...load } = useOrgUser(username);
  if (!record) return { ...load, data: load.error?.kind === 'notFound' ? false : undefined };
  const adder = record.createdBy?.toLowerCase();
  const isSelf = [username, email, sub].some((name) => name.toLowerCase() === adder);
  return { ...load, data: Boolean(adder) && !isSelf };
}
