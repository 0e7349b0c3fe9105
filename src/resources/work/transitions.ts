import { WorkStatus } from '@/domain/work';
import type { WorkChanges, WorkItem } from './workItem';

export interface Assignee {
  username: string;
  name?: string | null;
}

export const NOBODY: Assignee = { username: '' };

/** The statuses in which an item is in someone's hands. */
export const isInHand = (status: string | null | undefined): boolean =>
  status === WorkStatus.assigned || status === WorkStatus.inProgress;

export const assigneeFields = ({ username, name }: Assignee) => ({
  username,
  userDisplayName: name || username,
});

/** Giving an open item to someone assigns it, and taking one from everyone opens it again. */
export function statusAfterAssigning(status: string, username: string): string {
  if (username) return status === WorkStatus.open ? WorkStatus.assigned : status;
  return isInHand(status) ? WorkStatus.open : status;
}

/**
 * The user's changes to `current`, with what follows from them. An open item belongs to nobody,
 * one that nobody has goes to whoever takes it in hand, and reopening withdraws a decision.
 */
export function withConsequences(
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
    ...(isInHand(status) && !current.username && assigneeFields(me)),
    ...changes,
  };
}

export const isDecided = (item: WorkItem): boolean =>
  item.status === WorkStatus.closed && Boolean(item.chosenAction);
