const UNIT_TYPES = ['biz', 'inv', 'cp', 'inc', 'ROOT', 'SYSTEM'] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

export const SYSTEM_UNIT = 'system';

/** Stored types vary in spelling (`root`, `incubator`). A branch has no type. */
export function unitTypeOf(stored: string | null | undefined): UnitType | null {
  const spelling = stored?.toLowerCase().replace(/^incubator$/, 'inc');
  return UNIT_TYPES.find((type) => type.toLowerCase() === spelling) ?? null;
}

export interface Grant {
  /** A unit's id, or `{ouid}_{teamId}` or `{ouid}_{appId}` for a team or an application. */
  subject: string;
  role: string;
}

/** Splits a token claim such as `asha_sales=lead;asha_ops=member`. */
export function parseGrants(claim: string): Grant[] {
  return claim.split(';').flatMap((policy) => {
    const [subject, role] = policy.split('=').map((part) => part.trim());
    return subject && role ? [{ subject, role }] : [];
  });
}

/** Unit policies read `{orgType}_{ouid}={role}` or `{ouid}={role}`. */
export function parseUnitGrants(claim: string): Grant[] {
  return parseGrants(claim).map(({ subject, role }) => {
    const [prefix, ...rest] = subject.split('_');
    return { subject: rest.length > 0 && unitTypeOf(prefix) ? rest.join('_') : subject, role };
  });
}

export const unitPolicy = (type: string | null | undefined, ouid: string, role: string): string =>
  `${type ? `${type}_` : ''}${ouid}=${role}`;

export const hasGrant = (grants: Grant[], subject: string, role: string): boolean =>
  grants.some((grant) => grant.subject === subject && grant.role === role);

export interface UnitRole {
  role: 'admin' | 'user';
  /** True when the user has no policy for the unit itself, only for one above it. */
  inherited: boolean;
}

/** The user's role in the last unit of `chain`, or null if they have no access to it. */
export function roleIn(chain: string[], grants: Grant[]): UnitRole | null {
  const isAdminOf = (ouid: string) => hasGrant(grants, ouid, 'admin');
  const own = grants.filter(({ subject }) => subject === chain.at(-1));
  if (own.length > 0) {
    const isAdmin = isAdminOf(SYSTEM_UNIT) || own.some(({ role }) => role === 'admin');
    return { role: isAdmin ? 'admin' : 'user', inherited: false };
  }
  return [SYSTEM_UNIT, ...chain].some(isAdminOf) ? { role: 'admin', inherited: true } : null;
}
