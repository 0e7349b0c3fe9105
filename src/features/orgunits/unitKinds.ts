import { msg } from '@lingui/core/macro';
import type { Translatable } from '@/domain/i18n';
import { unitTypeOf } from '@/domain/policies';
import type { OrgUnit } from '@/session/unitRecords';
import type { UnitFilter } from '@/session/unitSlice';
import { useQueryParams } from '@/shared/paths/useQueryParams';

/** One of the lists that the units below the active one are split into. */
export interface UnitKind {
  /** Its value in the URL. */
  param: string;
  label: Translatable;
  searchLabel: Translatable;
  loadFailed: Translatable;
  noneFound: Translatable;
  /** What the backend is asked for. Without it, the list is picked from the unit's own children. */
  orgType?: UnitFilter['orgType'];
  /** Shown when the list is empty, to explain how units are added. */
  emptyHint: Translatable;
}

export const BUSINESSES: UnitKind = {
  param: 'businesses',
  label: msg`Businesses`,
  searchLabel: msg`Search businesses`,
  loadFailed: msg`Could not load businesses`,
  noneFound: msg`No businesses found`,
  orgType: 'biz',
  emptyHint: msg`Businesses register themselves, and the platform assigns each a channel partner.`,
};
export const INVESTORS: UnitKind = {
  param: 'investors',
  label: msg`Investors`,
  searchLabel: msg`Search investors`,
  loadFailed: msg`Could not load investors`,
  noneFound: msg`No investors found`,
  orgType: 'inv',
  emptyHint: msg`Investors register themselves, and the platform assigns each a channel partner.`,
};
export const PARTNERS: UnitKind = {
  param: 'partners',
  label: msg`Channel partners`,
  searchLabel: msg`Search channel partners`,
  loadFailed: msg`Could not load channel partners`,
  noneFound: msg`No channel partners found`,
  orgType: 'cp',
  emptyHint: msg`Channel partners are listed here once they have registered.`,
};
export const INCUBATORS: UnitKind = {
  param: 'incubators',
  label: msg`Incubators`,
  searchLabel: msg`Search incubators`,
  loadFailed: msg`Could not load incubators`,
  noneFound: msg`No incubators found`,
  emptyHint: msg`Incubators are listed here once they have registered.`,
};

export const BRANCHES: UnitKind = {
  param: 'branches',
  label: msg`Branches`,
  searchLabel: msg`Search branches`,
  loadFailed: msg`Could not load branches`,
  noneFound: msg`No branches found`,
  emptyHint: msg`Add one for a shop or an office that keeps its own users, work and documents.`,
};

export function kindOf(unit?: OrgUnit): UnitKind {
  const type = unitTypeOf(unit?.type);
  if (type === 'inc') return INCUBATORS;
  return [BUSINESSES, INVESTORS, PARTNERS].find(({ orgType }) => orgType === type) ?? BRANCHES;
}

/** Businesses marked for deletion are hidden. Branches are the units that no other list has. */
export function isListedUnder(unit: OrgUnit, kind: UnitKind, kinds: UnitKind[]): boolean {
  if (kind === BUSINESSES) return !unit.markedForDeletion;
  return (
    kind.orgType !== undefined || kind === (kinds.includes(kindOf(unit)) ? kindOf(unit) : BRANCHES)
  );
}

/** The kind named by the address's `type`, or the first. */
export function useUnitKind(kinds: UnitKind[]): UnitKind {
  const [params] = useQueryParams();
  return kinds.find(({ param }) => param === params.get('type')) ?? kinds[0] ?? BRANCHES;
}
