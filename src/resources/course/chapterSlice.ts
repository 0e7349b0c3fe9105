import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { apiPath } from '@/shared/http/address';
import { createdRow, recordCreated } from '@/shared/store/created';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordDeleted, recordSaved, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite, type Tools } from '@/shared/store/thunks';
import { useList } from '@/shared/store/useRecords';
import { positionOf, type Chapter } from './course';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    chapter: Records<Chapter>;
  }
}

const service = 'courses';

const fetchChapters = createRead('chapter/fetchList', (courseId: string, { api }) =>
  api.list<Chapter>('/courseline', { service, query: { courseId } }),
);

export const addChapter = createWrite(
  'chapter/add',
  { done: 'Chapter added', failed: 'Adding the chapter failed' },
  async (fields: Omit<Chapter, 'identifier'>, { api }) =>
    createdRow<Chapter>(fields, await api.post<Chapter>('/courseline', fields, { service })),
);

export const deleteChapter = createWrite(
  'chapter/delete',
  { done: 'Chapter deleted', failed: 'Deleting the chapter failed' },
  (identifier: string, { api }) => api.delete(apiPath`/courseline/${identifier}`, { service }),
);

const slice = createSlice({
  name: 'chapter',
  initialState: emptyRecords<Chapter>('identifier'),
  reducers: {
    chapterSaved(state, { payload }: PayloadAction<{ chapter: Chapter; at: number }>) {
      recordSaved(state, payload.chapter, payload.at);
    },
  },
  extraReducers(builder) {
    trackQuery(builder, fetchChapters, (state) => state.lists);
    builder
      .addCase(addChapter.fulfilled, (state, { payload, meta }) => {
        recordCreated(state, payload, meta.at);
      })
      .addCase(deleteChapter.fulfilled, (state, { meta }) => {
        recordDeleted(state, meta.arg, meta.at);
      });
  },
}).injectInto(slices);

async function save(chapter: Chapter, { api, emit }: Tools): Promise<void> {
  await api.put(apiPath`/courseline/${chapter.identifier}`, chapter, { service });
  emit(slice.actions.chapterSaved({ chapter, at: Date.now() }));
}

export const updateChapter = createWrite(
  'chapter/update',
  { done: 'Chapter updated', failed: 'Updating the chapter failed' },
  save,
);

/** Numbers the chapters from 1 in the order given, writing only those whose number changes. */
export const reorderChapters = createWrite(
  'chapter/reorder',
  { failed: 'Changing the order failed' },
  async (chapters: Chapter[], tools) => {
    for (const [index, chapter] of chapters.entries()) {
      const sequenceNumber = index + 1;
      if (positionOf(chapter) !== sequenceNumber) await save({ ...chapter, sequenceNumber }, tools);
    }
  },
);

const isOf = (chapter: Chapter, courseId: string) => chapter.courseId === courseId;

export const useChapters = (courseId: string) =>
  useList(fetchChapters, courseId, slice.selectSlice, isOf);
