import type { WorkChanges, WorkItem } from './workItem';

export interface Assignee {
  username: string;
  name?: string | null;
}

export const NOBODY: Assignee = { username: '' };

/** The statuses in which an item is in someone's hands. */
export const isInHand = (status: string | null | undefined): boolean =>
  status === 'ASSIGNED' || status === 'INPROGRESS';

export const assigneeFields = ({ username, name }: Assignee) => ({
  username,
  userDisplayName: name || username,
});

/** Giving an open item to someone assigns it, and taking one from everyone opens it again. */
export function statusAfterAssigning(status: string, username: string): string {
  if (username) return status === 'OPEN' ? 'ASSIGNED' : status;
  return isInHand(status) ? 'OPEN' : status;
}

export const assigningChanges = (item: WorkItem, to: Assignee): WorkChanges => ({
  ...assigneeFields(to),
  status: statusAfterAssigning(item.status ?? 'OPEN', to.username),
});

/** Reopening withdraws a decision. Otherwise closing the item again would bring that back. */
export const statusChanges = (item: WorkItem, status: string): WorkChanges =>
  status === item.status ? {} : { status, ...(item.chosenAction && { chosenAction: '' }) };

/**
 * A change of status where no assignee can be picked, as on the board. An open item belongs to
 * nobody, and one that nobody has goes to whoever takes it in hand.
 */
export const movingChanges = (item: WorkItem, status: string, mover: Assignee): WorkChanges => ({
  ...statusChanges(item, status),
  ...(status === 'OPEN' && item.username && assigneeFields(NOBODY)),
  ...(isInHand(status) && !item.username && assigneeFields(mover)),
});
