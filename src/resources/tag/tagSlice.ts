import { createSlice } from '@reduxjs/toolkit';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordSaved, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList } from '@/shared/store/useRecords';
import type { Tag, TagType } from './tag';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    tag: Records<Tag>;
  }
}

const fetchTags = createRead('tag/fetchList', (type: TagType, { api }) =>
  api.list<Tag>('/tag', { query: { status: 'active', type } }),
);

interface NewTag {
  identifier: string;
  type: TagType;
}

export const createTag = createWrite(
  'tag/create',
  {
    done: ({ identifier }: NewTag) => `${identifier} created successfully`,
    failed: 'Saving failed',
  },
  async (fields: NewTag, { api }): Promise<Tag> => {
    const body = { ...fields, status: 'active' };
    await api.post('/tag', body);
    return { ...body, createdDate: new Date().toISOString() };
  },
);

const slice = createSlice({
  name: 'tag',
  initialState: emptyRecords<Tag>('identifier'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchTags, (state) => state.lists);
    builder.addCase(createTag.fulfilled, (state, { payload, meta }) => {
      recordSaved(state, payload, meta.at);
    });
  },
}).injectInto(slices);

const isOfType = (tag: Tag, type: TagType) => tag.type === type;

/** The unit's active projects, or its active sprints. */
export const useTags = (type: TagType) => useList(fetchTags, type, slice.selectSlice, isOfType);
