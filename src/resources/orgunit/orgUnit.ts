import { unitTypeOf, type UnitType } from '@/domain/policies';
import type { OrgUnit } from '@/session/unitRecords';
import { settings } from '@/shared/settings/settings';

/** With a type: every unit of that type below the parent. Without: its direct children. */
export interface UnitFilter {
  parentOuId?: string;
  orgType?: Extract<UnitType, 'biz' | 'inv' | 'cp'>;
}

export const unitName = (unit: OrgUnit): string => unit.name || unit.identifier;

/** For a unit whose record the user may not read, such as their partner. Its id spells its name. */
export function nameFromUnitId(ouid: string | null | undefined): string {
  const { BIZSETU_PLATFORM_ROOT, BIZSETU_BRAND_NAME } = settings();
  if (ouid === BIZSETU_PLATFORM_ROOT) return BIZSETU_BRAND_NAME;
  const words = ouid?.match(/[^-]+/g) ?? [];
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
}

export const parentIdOf = ({ ouidChain }: OrgUnit): string | undefined => ouidChain?.at(-2);

export function matchesUnitFilter(unit: OrgUnit, { parentOuId, orgType }: UnitFilter): boolean {
  if (orgType && unitTypeOf(unit.type) !== orgType) return false;
  if (!parentOuId) return true;
  return orgType ? (unit.ouidChain?.includes(parentOuId) ?? true) : parentIdOf(unit) === parentOuId;
}
