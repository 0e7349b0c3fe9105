import { createSlice } from '@reduxjs/toolkit';
import { selectSession } from '@/session/sessionSlice';
import { apiPath } from '@/shared/http/address';
import { createdRow, recordCreated } from '@/shared/store/created';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordSaved, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList } from '@/shared/store/useRecords';
import type { Comment } from './comment';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    comment: Records<Comment>;
  }
}

const fetchComments = createRead('comment/fetchList', (workId: string, { api }) =>
  api.list<Comment>('/workline', { query: { workId, type: 'comment' } }),
);

/** Resolves with the comment, or with undefined if the backend took it without naming it. */
export const addComment = createWrite(
  'comment/add',
  { failed: 'Saving the comment failed' },
  async (fields: { workId: string; comment: string }, { api, state }) => {
    const body = { ...fields, type: 'comment' };
    const answer = await api.post<Comment>('/workline', body);
    return createdRow<Comment>({ ...body, createdBy: selectSession(state).user?.username }, answer);
  },
);

export const editComment = createWrite(
  'comment/edit',
  { failed: 'Saving the comment failed' },
  async (edited: Comment, { api }) => {
    await api.put(apiPath`/workline/${edited.identifier}`, edited);
    return edited;
  },
);

const slice = createSlice({
  name: 'comment',
  initialState: emptyRecords<Comment>('identifier'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchComments, (state) => state.lists);
    builder
      .addCase(addComment.fulfilled, (state, { payload, meta }) => {
        recordCreated(state, payload, meta.at);
      })
      .addCase(editComment.fulfilled, (state, { payload, meta }) => {
        recordSaved(state, payload, meta.at);
      });
  },
}).injectInto(slices);

const isOn = (comment: Comment, workId: string) => comment.workId === workId;

export const useComments = (workId: string) =>
  useList(fetchComments, workId, slice.selectSlice, isOn);
