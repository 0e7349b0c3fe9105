import { msg, t } from '@lingui/core/macro';
import { createSlice } from '@reduxjs/toolkit';
import { isSameName } from '@/domain/search';
import { createRecord } from '@/shared/store/createRecord';
import { createRecordsAdapter, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList } from '@/shared/store/useRecords';
import type { Tag, TagType } from './tag';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    tag: Records<Tag>;
  }
}

const tags = createRecordsAdapter<Tag, TagType>({
  name: 'tag',
  selectId: (tag) => tag.identifier,
  belongs: (tag, type) => tag.type === type,
});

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
    done: ({ identifier: name }: NewTag) => t`${name} created successfully`,
    failed: msg`Saving failed`,
  },
  (fields: NewTag, context) => {
    const body = { ...fields, status: 'active' };
    return createRecord(tags, fields, context, {
      send: () =>
        context.api
          .post('/tag', body)
          .then(() => ({ ...body, createdDate: new Date().toISOString() })),
      list: () => context.api.list<Tag>('/tag'),
      matchOn: ['identifier', 'type'],
      nameOf: (tag) => tag.identifier,
      // Projects and sprints both use the name as their id, so a duplicate could overwrite either.
      refuseIfTaken: (tag) =>
        isSameName(tag.identifier, fields.identifier) &&
        t`A project or sprint already has this name.`,
    });
  },
);

createSlice({
  name: 'tag',
  initialState: tags.initialState,
  reducers: {},
  extraReducers: (builder) => tags.addCases(builder, fetchTags),
}).injectInto(slices);

/** The unit's active projects, or its active sprints. */
export const useTags = (type: TagType) => useList(tags, fetchTags, type);
