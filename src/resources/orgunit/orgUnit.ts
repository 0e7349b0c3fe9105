import type { OrgUnit } from '@/session/unitRecords';
import { settings } from '@/shared/settings/settings';

export const unitName = (unit: OrgUnit): string => unit.name || unit.identifier;

/** Derives a name from the id, for a unit that the user may not fetch, such as their partner. */
export function nameFromUnitId(ouid: string | null | undefined): string {
  const { BIZSETU_PLATFORM_ROOT, BIZSETU_BRAND_NAME } = settings();
  if (ouid === BIZSETU_PLATFORM_ROOT) return BIZSETU_BRAND_NAME;
  const words = ouid?.match(/[^-]+/g) ?? [];
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
}
