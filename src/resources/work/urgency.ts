import { msg } from '@lingui/core/macro';
import { WorkStatus } from '@/domain/work';
import type { WorkItem } from './workItem';

export const PRIORITIES = [
  { value: 'P1', label: msg`P1 · Urgent`, color: 'error' },
  { value: 'P2', label: msg`P2 · High`, color: 'warning' },
  { value: 'P3', label: msg`P3 · Medium`, color: 'info' },
  { value: 'P4', label: msg`P4 · Low`, color: 'default' },
] as const;

const FINISHED: string[] = [WorkStatus.done, WorkStatus.cancelled, WorkStatus.closed];

/** The due date as `YYYY-MM-DD`, even if it was stored with a time. */
export const dueDayOf = ({ dueDate }: Pick<WorkItem, 'dueDate'>): string =>
  dueDate?.slice(0, 10) ?? '';

/** Whether the item is unfinished and its due day has ended in the user's time zone. */
export function isOverdue(item: WorkItem): boolean {
  if (!item.dueDate || FINISHED.includes(item.status ?? '')) return false;
  return new Date(`${dueDayOf(item)}T23:59:59.999`).getTime() < Date.now();
}
