// The kinds of record that several parts of the sandbox use. The rest are declared where they are.
import { parseUnitGrants } from '@/domain/policies';
import type { WorkItem } from '@/resources/work/workItem';
import type { Profile } from '@/session/profile';
import type { ConfigItem, OrgUnit } from '@/session/unitRecords';
import { kind } from './storage/database';
import type { World } from './world';

export type Unit = OrgUnit & { ouidChain: string[] };

export const UNIT = kind<Unit>('unit');
/** Keyed `{ouid}/{identifier}`. */
export const CONFIG = kind<ConfigItem>('config');
export const PROFILE = kind<Profile>('profile');
export const WORK = kind<WorkItem>('work');

/** A unit is seen by itself and by every unit above it. */
export const saveUnit = ({ db }: World, unit: Unit) =>
  db.put(UNIT, unit.identifier, unit, unit.ouidChain);

export const parentOf = (unit: Unit): string | undefined => unit.ouidChain.at(-2);

export const saveConfig = ({ db }: World, ouid: string, item: ConfigItem) =>
  db.put(CONFIG, `${ouid}/${item.identifier}`, item, [ouid]);

export const unitGrantsOf = (profile: Profile) =>
  parseUnitGrants((profile.policies ?? []).join(';'));

/** A profile is seen by the units that it has a role in: that is what makes it their org user. */
export function saveProfile({ db }: World, profile: Profile): Profile {
  const units = unitGrantsOf(profile).map(({ subject }) => subject);
  return db.put(PROFILE, profile.username, profile, units);
}
