import { WorkStatus } from '@/domain/work';
import type { WorkChanges, WorkItem } from './workItem';

export interface Assignee {
  username: string;
  name?: string | null;
}

export const NOBODY: Assignee = { username: '' };

/** Whether the status is one in which an item has an assignee. */
export const requiresAssignee = (status: string | null | undefined): boolean =>
  status === WorkStatus.assigned || status === WorkStatus.inProgress;

export const assigneeFields = ({ username, name }: Assignee) => ({
  username,
  userDisplayName: name || username,
});

/** Assigning an open item makes it Assigned. Removing the assignee makes it Open again. */
export function statusAfterAssigning(status: string, username: string): string {
  if (username) return status === WorkStatus.open ? WorkStatus.assigned : status;
  return requiresAssignee(status) ? WorkStatus.open : status;
}

/**
 * Adds the side effects of the user's changes to `current`. Setting Open clears the assignee.
 * Setting Assigned or In progress on an unassigned item assigns it to `me`. Reopening clears the
 * decision.
 */
export function withDerivedChanges(
  changes: WorkChanges,
  current: WorkItem,
  me: Assignee,
): WorkChanges {
  const { status, username } = changes;
  if (!status) {
    if (typeof username !== 'string') return changes;
    return {
      ...changes,
      status: statusAfterAssigning(current.status ?? WorkStatus.open, username),
    };
  }
  return {
    ...(status !== WorkStatus.closed && current.chosenAction && { chosenAction: '' }),
    ...(status === WorkStatus.open && current.username && assigneeFields(NOBODY)),
    ...(requiresAssignee(status) && !current.username && assigneeFields(me)),
    ...changes,
  };
}

export const isDecided = (item: WorkItem): boolean =>
  item.status === WorkStatus.closed && Boolean(item.chosenAction);
