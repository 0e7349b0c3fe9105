import { unitTypeOf, type UnitType } from '@/domain/policies';
import type { OrgUnit } from '@/session/unitRecords';

/** With a type: every unit of that type below the parent. Without: its direct children. */
export interface UnitFilter {
  parentOuId?: string;
  orgType?: Extract<UnitType, 'biz' | 'inv' | 'cp'>;
}

export const unitName = (unit: OrgUnit): string => unit.name || unit.identifier;

export const parentIdOf = ({ ouidChain }: OrgUnit): string | undefined => ouidChain?.at(-2);

export function matchesUnitFilter(unit: OrgUnit, { parentOuId, orgType }: UnitFilter): boolean {
  if (orgType && unitTypeOf(unit.type) !== orgType) return false;
  if (!parentOuId) return true;
  return orgType ? (unit.ouidChain?.includes(parentOuId) ?? true) : parentIdOf(unit) === parentOuId;
}
