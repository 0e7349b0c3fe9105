import { createSelector, createSlice } from '@reduxjs/toolkit';
import { publishQuery } from '@/session/entityRules';
import { selectSession } from '@/session/sessionSlice';
import { apiPath } from '@/shared/http/address';
import { ApiError } from '@/shared/http/failure';
import { createdRow } from '@/shared/store/created';
import { useAppSelector } from '@/shared/store/hooks';
import { trackQuery } from '@/shared/store/query';
import {
  dataTime,
  emptyRecords,
  recordDeleted,
  recordSaved,
  withWrites,
  type Records,
} from '@/shared/store/records';
import { slices, type RootState } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList, useRecord } from '@/shared/store/useRecords';
import { putWork, type WorkUpdate } from './putWork';
import { readAgain, refuseIfClosed, workSaved } from './readAgain';
import { matchesFilter, type WorkChanges, type WorkFilter, type WorkItem } from './workItem';

interface WorkState extends Records<WorkItem> {
  /** Moves that screens already show, though the backend has yet to take them. By work item. */
  moves: Record<string, { row: WorkItem; at: number; requestId: string }>;
}

declare module '@/shared/store/rootReducer' {
  interface Slices {
    work: WorkState;
  }
}

const fetchWorkList = createRead('work/fetchList', (filter: WorkFilter, { api, showPartial }) =>
  api.list<WorkItem>('/work', { query: { ...filter }, onPage: showPartial }),
);

const fetchWorkItem = createRead('work/fetch', (identifier: string, { api }) =>
  api.get<WorkItem>(apiPath`/work/${identifier}`),
);

/** `done` is the snackbar on success. */
type Creation = { fields: WorkChanges; done: string };
type Update = WorkUpdate & { done?: string };

export const createWork = createWrite(
  'work/create',
  { done: ({ done }: Creation) => done, failed: 'Saving failed' },
  async ({ fields }: Creation, { api, state }): Promise<WorkItem> => {
    const query = publishQuery(state, 'work', 'C');
    const answer = await api.post<WorkItem>('/work', fields, { query });
    const createdBy = selectSession(state).user?.username;
    const created = createdRow<WorkItem>({ ...fields, createdBy }, answer);
    if (created) return created;
    throw new ApiError(
      'malformed',
      'The server did not confirm it. Check the list before you try again.',
    );
  },
);

export const updateWork = createWrite(
  'work/update',
  { done: ({ done }: Update) => done, failed: 'Update failed' },
  (update: Update, tools) => putWork(update, tools),
);

/** For a decision that writes something else first, which would be left behind if it were refused. */
export const checkUndecided = createWrite(
  'work/checkUndecided',
  { failed: 'Update failed' },
  async (item: WorkItem, tools) => refuseIfClosed(await readAgain(item, tools), tools),
);

/** An update that shows at once, and is taken back if the backend refuses it. */
export const moveWork = createWrite('work/move', { failed: 'The ticket was moved back' }, putWork);

export const deleteWork = createWrite(
  'work/delete',
  { done: 'Ticket deleted successfully', failed: 'Deleting failed' },
  async (identifier: string, { api, state }) => {
    await api.delete(apiPath`/work/${identifier}`, { query: publishQuery(state, 'work', 'D') });
  },
);

const initialState: WorkState = { ...emptyRecords<WorkItem>('identifier'), moves: {} };

const slice = createSlice({
  name: 'work',
  initialState,
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchWorkList, (state) => state.lists);
    trackQuery(builder, fetchWorkItem, (state) => state.details);
    for (const { fulfilled } of [createWork, updateWork, moveWork]) {
      builder.addCase(fulfilled, (state, { payload, meta }) => {
        recordSaved(state, payload, meta.at);
      });
    }
    builder
      .addCase(workSaved, (state, { payload }) => {
        recordSaved(state, payload.item, payload.at);
      })
      .addCase(deleteWork.fulfilled, (state, { meta }) => {
        recordDeleted(state, meta.arg, meta.at);
      })
      .addCase(moveWork.pending, (state, { meta: { arg, requestId } }) => {
        const row = { ...arg.item, ...arg.changes };
        // No read outranks a move, however long the backend takes over it.
        state.moves[row.identifier] = { row, requestId, at: Number.MAX_SAFE_INTEGER };
      })
      .addMatcher(moveWork.settled, (state, { meta }) => {
        const others = Object.entries(state.moves).filter(
          ([, move]) => move.requestId !== meta.requestId,
        );
        state.moves = Object.fromEntries(others);
      });
  },
}).injectInto(slices);

const selectWrites = createSelector(
  [
    (state: RootState) => slice.selectSlice(state).writes,
    (state: RootState) => slice.selectSlice(state).moves,
  ],
  (writes, moves) => ({ ...writes, ...moves }),
);

const selectWork = createSelector(
  [slice.selectSlice, selectWrites],
  (work, writes): Records<WorkItem> => ({ ...work, writes }),
);

const selectLoadedWork = createSelector([selectWork], (work) => {
  const rows = Object.values(work.lists)
    .sort((a, b) => dataTime(a) - dataTime(b))
    .flatMap((list) => withWrites(list?.data?.rows ?? [], dataTime(list), work, () => true));
  return [...new Map(rows.map((row) => [row.identifier, row])).values()];
});

export const useWorkList = (filter: WorkFilter) =>
  useList(fetchWorkList, filter, selectWork, matchesFilter);

export const useWorkItem = (identifier: string) => useRecord(fetchWorkItem, identifier, selectWork);

/** Every item that some list has loaded since this unit was entered. It fetches nothing. */
export const useLoadedWork = () => useAppSelector(selectLoadedWork);
