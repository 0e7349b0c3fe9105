import { translate } from '@/domain/i18n';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { BRANCHES, BUSINESSES, type UnitKind } from './unitKinds';

/** The way back to the list that holds units of this kind. */
export function useUnitListLink(kind: UnitKind) {
  const { paths } = useUnit();
  const hasSeveralLists = useCan()('ListBusinesses');
  if (!hasSeveralLists) return { to: paths.units, label: translate(BRANCHES.label) };
  return {
    to: kind === BUSINESSES ? paths.units : `${paths.units}?type=${kind.param}`,
    label: translate(kind.label),
  };
}
