import { msg, t } from '@lingui/core/macro';
import { createSlice } from '@reduxjs/toolkit';
import { translate } from '@/domain/i18n';
import { isSameName } from '@/domain/search';
import { apiPath } from '@/shared/http/address';
import { ApiError } from '@/shared/http/failure';
import { settings } from '@/shared/settings/settings';
import type { Edit } from '@/shared/store/changes';
import { createdRow, createRecord } from '@/shared/store/createRecord';
import { createRecordsAdapter, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite, type ThunkContext } from '@/shared/store/thunks';
import { updateRecord } from '@/shared/store/updateRecord';
import { useList, useRecord } from '@/shared/store/useRecords';
import { SCHEME_CATEGORY_TYPE, type Category } from './category';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    category: Records<Category>;
  }
}

const inRoot = () => ({ ouid: settings().BIZSETU_PLATFORM_ROOT });

const categories = createRecordsAdapter<Category>({
  name: 'category',
  selectId: (category) => category.identifier,
});

const listCategories = ({ api }: ThunkContext) =>
  api.list<Category>('/postcategory', { query: { ...inRoot(), postType: SCHEME_CATEGORY_TYPE } });

const readCategory = (identifier: string, { api }: ThunkContext) =>
  api.get<Category>(apiPath`/postcategory/${identifier}`);

const fetchCategories = createRead('category/fetchList', (_: void, context) =>
  listCategories(context),
);
const fetchCategory = createRead('category/fetch', readCategory);

const NAME_TAKEN = msg`A category with this name already exists.`;
const categoryName = (category: Category) => category.name || t`Unnamed`;

export const createCategory = createWrite(
  'category/create',
  { done: msg`Category created successfully`, failed: msg`Category creation failed` },
  (fields: Omit<Category, 'identifier'>, context) => {
    const body = { ...fields, postType: SCHEME_CATEGORY_TYPE };
    return createRecord(categories, fields, context, {
      send: async () =>
        createdRow<Category>(body, await context.api.post<Category>('/postcategory', body)),
      list: () => listCategories(context),
      matchOn: ['name'],
      nameOf: categoryName,
      refuseIfTaken: (category) => isSameName(category.name, fields.name) && translate(NAME_TAKEN),
    });
  },
);

export const updateCategory = createWrite(
  'category/update',
  { done: msg`Post category updated successfully`, failed: msg`Category update failed` },
  (edit: Edit<Category>, context) =>
    updateRecord(categories, edit, context, {
      fields: [
        { label: t`Name`, keys: ['name'] },
        { label: t`Colour`, keys: ['color'] },
        { label: t`Image`, keys: ['image'] },
      ],
      nameOf: categoryName,
      read: () => readCategory(edit.original.identifier, context),
      async prepare(changes, { identifier }) {
        const others = changes.name ? (await listCategories(context)).rows : [];
        if (
          others.some(
            (other) => other.identifier !== identifier && isSameName(other.name, changes.name),
          )
        ) {
          throw new ApiError('refused', NAME_TAKEN);
        }
        return changes;
      },
      write: (category) =>
        context.api.put(apiPath`/postcategory/${category.identifier}`, category, {
          query: inRoot(),
        }),
    }),
);

export const deleteCategory = createWrite(
  'category/delete',
  { done: msg`Category deleted successfully`, failed: msg`Deleting the category failed` },
  async (identifier: string, { api, dispatchIfCurrent }) => {
    await api.delete(apiPath`/postcategory/${identifier}`, { query: inRoot() });
    dispatchIfCurrent(categories.deleted(identifier));
  },
);

createSlice({
  name: 'category',
  initialState: categories.initialState,
  reducers: {},
  extraReducers: (builder) => categories.addCases(builder, fetchCategories, fetchCategory),
}).injectInto(slices);

export const useCategories = () => useList(categories, fetchCategories, undefined);

export const useCategory = (identifier: string) => useRecord(categories, fetchCategory, identifier);
