import { unitTypeOf } from '@/domain/policies';
import type { OrgUnit } from '@/session/unitRecords';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { BRANCHES, BUSINESSES, INVESTORS, PARTNERS, type UnitKind } from './unitKinds';

export const kindOf = (unit?: OrgUnit): UnitKind =>
  [BUSINESSES, INVESTORS, PARTNERS].find(({ orgType }) => orgType === unitTypeOf(unit?.type)) ??
  BRANCHES;

/** The way back to the list that holds units of this kind. */
export function useUnitListLink(kind: UnitKind) {
  const { paths } = useUnit();
  const hasSeveralLists = useCan()('ListBusinesses');
  if (!hasSeveralLists) return { to: paths.units, label: BRANCHES.label };
  return {
    to: kind === BUSINESSES ? paths.units : `${paths.units}?type=${kind.param}`,
    label: kind.label,
  };
}
