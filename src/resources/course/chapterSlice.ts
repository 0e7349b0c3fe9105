import { msg, t } from '@lingui/core/macro';
import { createSlice } from '@reduxjs/toolkit';
import { apiPath } from '@/shared/http/address';
import type { Edit } from '@/shared/store/changes';
import { createdRow, createRecord } from '@/shared/store/createRecord';
import { queryKey } from '@/shared/store/queryKey';
import { createRecordsAdapter, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import {
  createRead,
  createWrite,
  type ThunkContext,
  type WriteContext,
} from '@/shared/store/thunks';
import { findRow, updateRecord } from '@/shared/store/updateRecord';
import { useList } from '@/shared/store/useRecords';
import { positionOf, type Chapter } from './course';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    chapter: Records<Chapter>;
  }
}

const service = 'courses';

const chapters = createRecordsAdapter<Chapter, string>({
  name: 'chapter',
  selectId: (chapter) => chapter.identifier,
  belongs: (chapter, courseId) => chapter.courseId === courseId,
});

const listChapters = (courseId: string, { api }: ThunkContext) =>
  api.list<Chapter>('/courseline', { service, query: { courseId } });

const fetchChapters = createRead('chapter/fetchList', listChapters);

const chapterTitle = (chapter: Chapter) => chapter.title || t`Untitled`;

/** The new chapter goes last. */
export const addChapter = createWrite(
  'chapter/add',
  { done: msg`Chapter added`, failed: msg`Adding the chapter failed` },
  (fields: Omit<Chapter, 'identifier'> & { courseId: string }, context) =>
    createRecord(chapters, fields, context, {
      async send() {
        const { rows } = await listChapters(fields.courseId, context);
        const shown =
          chapters.select(context.state).lists[queryKey(fields.courseId)]?.data?.rows ?? [];
        const body = {
          ...fields,
          sequenceNumber: Math.max(0, ...[...rows, ...shown].map(positionOf)) + 1,
        };
        return createdRow<Chapter>(
          body,
          await context.api.post<Chapter>('/courseline', body, { service }),
        );
      },
      list: () => listChapters(fields.courseId, context),
      matchOn: ['title', 'courseVideo'],
      nameOf: chapterTitle,
      place: fields.courseId,
    }),
);

export const deleteChapter = createWrite(
  'chapter/delete',
  { done: msg`Chapter deleted`, failed: msg`Deleting the chapter failed` },
  async (identifier: string, { api, dispatchIfCurrent }) => {
    await api.delete(apiPath`/courseline/${identifier}`, { service });
    dispatchIfCurrent(chapters.deleted(identifier));
  },
);

const saveChapter = (edit: Edit<Chapter>, context: WriteContext) =>
  updateRecord(chapters, edit, context, {
    fields: [
      { label: t`Title`, keys: ['title'] },
      { label: t`Video address`, keys: ['courseVideo'] },
      { label: t`Summary`, keys: ['summary'] },
      { label: t`Image`, keys: ['featuredImage'] },
      { label: t`Position`, keys: ['sequenceNumber'] },
    ],
    nameOf: chapterTitle,
    read: () =>
      findRow(chapters, edit.original, listChapters(edit.original.courseId ?? '', context)),
    write: (chapter) =>
      context.api.put(apiPath`/courseline/${chapter.identifier}`, chapter, { service }),
  });

export const updateChapter = createWrite(
  'chapter/update',
  { done: msg`Chapter updated`, failed: msg`Updating the chapter failed` },
  saveChapter,
);

/** Numbers the chapters from 1 in the order given, writing only those whose number changes. */
export const reorderChapters = createWrite(
  'chapter/reorder',
  { failed: msg`Changing the order failed` },
  async (order: Chapter[], context) => {
    for (const [index, original] of order.entries()) {
      const sequenceNumber = index + 1;
      if (positionOf(original) === sequenceNumber) continue;
      await saveChapter({ original, changes: { sequenceNumber } }, context);
    }
  },
);

createSlice({
  name: 'chapter',
  initialState: chapters.initialState,
  reducers: {},
  extraReducers: (builder) => chapters.addCases(builder, fetchChapters),
}).injectInto(slices);

export const useChapters = (courseId: string) => useList(chapters, fetchChapters, courseId);
