import * as z from 'zod/mini';
import { assigneeFields, statusChanges, type Assignee } from '@/resources/work/transitions';
import type { WorkChanges, WorkItem } from '@/resources/work/workItem';
import { acrossFields } from '@/shared/form/rules';

export const assignmentShape = { username: z.string(), status: z.string() };

type Assignment = Record<keyof typeof assignmentShape, string>;

export const UNASSIGNED: Assignment = { username: '', status: 'OPEN' };

export const assignedNeedsAssignee = acrossFields<Assignment>(
  'username',
  'Choose who it is assigned to',
  ({ status, username }) => status !== 'ASSIGNED' || username !== '',
);

export const assignmentOf = (item: Pick<WorkItem, keyof Assignment>): Assignment => ({
  username: item.username ?? '',
  status: item.status ?? '',
});

/** The fields that give an item to the person whom a form has picked. */
export const pickedAssignee = (username: string, people: Assignee[] = []) =>
  assigneeFields(people.find((person) => person.username === username) ?? { username });

/** Only what differs from the item, so that an untouched field goes back exactly as it was read. */
export function assignmentChanges(
  item: WorkItem,
  { username, status }: Assignment,
  people?: Assignee[],
): WorkChanges {
  const before = assignmentOf(item);
  return {
    ...(username !== before.username && pickedAssignee(username, people)),
    ...(status !== before.status && statusChanges(item, status)),
  };
}
