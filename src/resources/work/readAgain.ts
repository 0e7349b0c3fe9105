import { createAction } from '@reduxjs/toolkit';
import { apiPath } from '@/shared/http/address';
import { ApiError } from '@/shared/http/failure';
import { withWrites } from '@/shared/store/records';
import type { Tools } from '@/shared/store/thunks';
import type { WorkItem } from './workItem';
import { describeStatus } from './workStatus';

/** The backend is known to hold this. Every list and drawer shows it from now on. */
export const workSaved = createAction<{ item: WorkItem; at: number }>('work/saved');

/** The item as the backend has it now. A save that this tab has just made outranks the answer. */
export async function readAgain(item: WorkItem, { api, state }: Tools): Promise<WorkItem> {
  const readAt = Date.now();
  const read = { ...item, ...(await api.get<WorkItem>(apiPath`/work/${item.identifier}`)) };
  const isThisOne = ({ identifier }: WorkItem) => identifier === item.identifier;
  return (state.work && withWrites([read], readAt, state.work, isThisOne)[0]) ?? read;
}

/** Stops a change that would overwrite someone else's decision, and shows that decision. */
export function refuseIfClosed(current: WorkItem, { emit }: Tools): void {
  if (current.status !== 'CLOSED') return;
  emit(workSaved({ item: current, at: Date.now() }));
  const outcome = describeStatus(current).label.toLowerCase();
  throw new ApiError('refused', `It has been ${outcome} since you opened it. Nothing was changed.`);
}
