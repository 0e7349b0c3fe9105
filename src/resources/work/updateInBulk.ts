import pLimit from 'p-limit';
import { toFailure } from '@/shared/http/failure';
import { createWrite } from '@/shared/store/thunks';
import { putWork, type WorkUpdate } from './putWork';
import { workSaved } from './readAgain';
import type { WorkItem } from './workItem';

const CALLS_AT_ONCE = 4;

export interface RowFailure {
  item: WorkItem;
  reason: string;
}

/** Tries every update, whatever becomes of the others, and resolves with those that failed. */
export const updateInBulk = createWrite(
  'work/updateInBulk',
  { failed: 'Update failed' },
  async (updates: WorkUpdate[], tools): Promise<RowFailure[]> => {
    const failures = await pLimit(CALLS_AT_ONCE).map(updates, async (update) => {
      try {
        tools.emit(workSaved({ item: await putWork(update, tools), at: Date.now() }));
        return [];
      } catch (error) {
        return [{ item: update.item, reason: toFailure(error).message }];
      }
    });
    return failures.flat();
  },
);
