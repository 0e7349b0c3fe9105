import { randomUUID } from 'node:crypto';
import type { WorkChanges } from '@/resources/work/workItem';
import { WORK } from '../records';
import type { World } from '../world';
import { daysAgo } from './dates';
import { assignedTo, usernameOf, type DemoPerson } from './people';

/** Who makes a unit's demo work, teams and documents. */
const AUTHORS = {
  'asha-foods': 'owner',
  'kaveri-looms': 'owner',
  'deccan-partners': 'partner',
  ibc: 'root',
  system: 'system',
  'indus-angels': 'investor',
  'launchpad-hub': 'incubator',
  'malabar-tools': 'other',
} satisfies Record<string, DemoPerson>;

export type StaffedUnit = keyof typeof AUTHORS;

export const entriesByUnit = <Value>(table: Partial<Record<StaffedUnit, Value>>) =>
  Object.entries(table) as [StaffedUnit, Value][];

export const createdIn = (ouid: StaffedUnit, age: number) => ({
  createdBy: usernameOf(AUTHORS[ouid]),
  createdDate: daysAgo(age),
});

/** Stores a ticket or a task, made `age` days ago, without notifying anyone. */
export function seedWork(
  { db }: World,
  ouid: StaffedUnit,
  { age, assignee, ...fields }: WorkChanges & { age: number; assignee?: DemoPerson },
) {
  const identifier = randomUUID();
  const item = {
    identifier,
    ...fields,
    ...(assignee && assignedTo(assignee)),
    ...createdIn(ouid, age),
  };
  return db.put(WORK, identifier, item, [ouid]);
}
