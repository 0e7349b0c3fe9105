import * as z from 'zod/mini';
import type { OrgUser } from '@/resources/orguser/orgUser';
import type { WorkChanges, WorkItem } from '@/resources/work/workItem';
import { acrossFields } from '@/shared/form/rules';

export const assignmentShape = { username: z.string(), status: z.string() };

type Assignment = Record<keyof typeof assignmentShape, string>;

export const assignedNeedsAssignee = acrossFields<Assignment>(
  'username',
  'Choose who it is assigned to',
  ({ status, username }) => status !== 'ASSIGNED' || username !== '',
);

export const assignmentOf = (item: WorkItem): Assignment => ({
  username: item.username ?? '',
  status: item.status ?? '',
});

/** Only what differs from the item, so that an untouched field goes back exactly as it was read. */
export function assignmentChanges(
  item: WorkItem,
  { username, status }: Assignment,
  people: Pick<OrgUser, 'username' | 'name'>[] = [],
): WorkChanges {
  const before = assignmentOf(item);
  const name = people.find((person) => person.username === username)?.name;
  return {
    ...(username !== before.username && { username, userDisplayName: name || username }),
    ...(status !== before.status && { status }),
    // Reopening withdraws the decision. Otherwise closing it again would bring that back.
    ...(status !== before.status && item.chosenAction && { chosenAction: '' }),
  };
}
