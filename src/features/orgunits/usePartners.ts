import { unitName } from '@/resources/orgunit/orgUnit';
import { useOrgUnits } from '@/resources/orgunit/orgUnitSlice';
import type { OrgUnit } from '@/session/unitRecords';
import { parentIdOf } from '@/session/unitSlice';
import { useUnit } from '@/session/useUnit';

/** The root's channel partners. A unit's partner is its parent, unless that is the root itself. */
export function usePartners() {
  const { ouid } = useUnit();
  const load = useOrgUnits({ parentOuId: ouid, orgType: 'cp' });

  function partnerNameOf(unit: OrgUnit): string | undefined {
    const parentId = parentIdOf(unit);
    const partner = load.data?.find(({ identifier }) => identifier === parentId);
    if (partner) return unitName(partner);
    return parentId === ouid ? undefined : parentId;
  }

  return { load, partnerNameOf };
}
