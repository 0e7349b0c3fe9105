import { createSlice } from '@reduxjs/toolkit';
import { apiPath } from '@/shared/http/address';
import { settings } from '@/shared/settings/settings';
import { createdRow, recordCreated } from '@/shared/store/created';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordDeleted, recordSaved, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList, useRecord } from '@/shared/store/useRecords';
import { SCHEME_CATEGORY_TYPE, type Category } from './category';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    category: Records<Category>;
  }
}

const inRoot = () => ({ ouid: settings().BIZSETU_PLATFORM_ROOT });

const fetchCategories = createRead('category/fetchList', (_: void, { api }) =>
  api.list<Category>('/postcategory', { query: { ...inRoot(), postType: SCHEME_CATEGORY_TYPE } }),
);

const fetchCategory = createRead('category/fetch', (identifier: string, { api }) =>
  api.get<Category>(apiPath`/postcategory/${identifier}`),
);

export const createCategory = createWrite(
  'category/create',
  { done: 'Post category created successfully', failed: 'Post category creation failed' },
  async (fields: Omit<Category, 'identifier'>, { api }) => {
    const body = { ...fields, postType: SCHEME_CATEGORY_TYPE };
    return createdRow<Category>(body, await api.post<Category>('/postcategory', body));
  },
);

export const updateCategory = createWrite(
  'category/update',
  { done: 'Post category updated successfully', failed: 'Post category update failed' },
  async (category: Category, { api }) => {
    await api.put(apiPath`/postcategory/${category.identifier}`, category, { query: inRoot() });
    return category;
  },
);

export const deleteCategory = createWrite(
  'category/delete',
  { done: 'Post category deleted successfully', failed: 'Deleting the post category failed' },
  (identifier: string, { api }) =>
    api.delete(apiPath`/postcategory/${identifier}`, { query: inRoot() }),
);

const slice = createSlice({
  name: 'category',
  initialState: emptyRecords<Category>('identifier'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchCategories, (state) => state.lists);
    trackQuery(builder, fetchCategory, (state) => state.details);
    builder
      .addCase(createCategory.fulfilled, (state, { payload, meta }) => {
        recordCreated(state, payload, meta.at);
      })
      .addCase(updateCategory.fulfilled, (state, { payload, meta }) => {
        recordSaved(state, payload, meta.at);
      })
      .addCase(deleteCategory.fulfilled, (state, { meta }) => {
        recordDeleted(state, meta.arg, meta.at);
      });
  },
}).injectInto(slices);

export const useCategories = () => useList(fetchCategories, undefined, slice.selectSlice);

export const useCategory = (identifier: string) =>
  useRecord(fetchCategory, identifier, slice.selectSlice);
