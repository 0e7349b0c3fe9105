import { createSlice } from '@reduxjs/toolkit';
import { publishQuery } from '@/session/entityRules';
import { apiPath } from '@/shared/http/address';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordSaved, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList, useRecord } from '@/shared/store/useRecords';
import { matchesFilter, type WorkChanges, type WorkFilter, type WorkItem } from './workItem';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    work: Records<WorkItem>;
  }
}

const fetchWorkList = createRead('work/fetchList', (filter: WorkFilter, { api, showPartial }) =>
  api.list<WorkItem>('/work', { query: { ...filter }, onPage: showPartial }),
);

const fetchWorkItem = createRead('work/fetch', (identifier: string, { api }) =>
  api.get<WorkItem>(apiPath`/work/${identifier}`),
);

interface WorkUpdate {
  /** As it was read, so that fields we do not know survive. */
  item: WorkItem;
  changes: WorkChanges;
  /** The snackbar on success. */
  done?: string;
}

export const updateWork = createWrite(
  'work/update',
  { done: ({ done }: WorkUpdate) => done, failed: 'Update failed' },
  async ({ item, changes }: WorkUpdate, { api, state }): Promise<WorkItem> => {
    const updated = { ...item, ...changes };
    const query = publishQuery(state, 'work', 'U');
    await api.put(apiPath`/work/${item.identifier}`, updated, { query });
    return updated;
  },
);

const slice = createSlice({
  name: 'work',
  initialState: emptyRecords<WorkItem>('identifier'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchWorkList, (state) => state.lists);
    trackQuery(builder, fetchWorkItem, (state) => state.details);
    builder.addCase(updateWork.fulfilled, (state, { payload, meta }) => {
      recordSaved(state, payload, meta.at);
    });
  },
}).injectInto(slices);

export const useWorkList = (filter: WorkFilter) =>
  useList(fetchWorkList, filter, slice.selectSlice, matchesFilter);

export const useWorkItem = (identifier: string) =>
  useRecord(fetchWorkItem, identifier, slice.selectSlice);
