import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { WorkStatus } from '@/domain/work';
import { assigneeFields, type Assignee } from '@/resources/work/transitions';
import type { WorkItem } from '@/resources/work/workItem';
import { crossFieldRule } from '@/shared/form/rules';
import type { Edit } from '@/shared/store/changes';

export const assignmentShape = { username: z.string(), status: z.string() };

type Assignment = Record<keyof typeof assignmentShape, string>;

export const UNASSIGNED: Assignment = { username: '', status: WorkStatus.open };

export const assignedNeedsAssignee = crossFieldRule<Assignment>(
  'username',
  msg`Choose who it is assigned to`,
  ({ status, username }) => status !== WorkStatus.assigned || username !== '',
);

export const assignmentOf = (item: Pick<WorkItem, keyof Assignment>): Assignment => ({
  username: item.username ?? '',
  status: item.status ?? '',
});

/** The fields that give an item to the person whom a form has picked. */
export const pickedAssignee = (username: string, people: Assignee[] = []) =>
  assigneeFields(people.find((person) => person.username === username) ?? { username });

/** A form's edit, with the name of the assignee if it has picked one. */
export function withAssigneeName(
  { original, changes }: Edit<WorkItem>,
  people?: Assignee[],
): Edit<WorkItem> {
  const { username } = changes;
  return {
    original,
    changes: { ...changes, ...(typeof username === 'string' && pickedAssignee(username, people)) },
  };
}
