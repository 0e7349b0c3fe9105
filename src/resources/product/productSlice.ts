import { createSlice, isAnyOf } from '@reduxjs/toolkit';
import { apiPath } from '@/shared/http/address';
import type { Stored } from '@/shared/http/envelope';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordDeleted, recordSaved, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList } from '@/shared/store/useRecords';

export type Product = Stored<{ productname: string }, 'id'>;

declare module '@/shared/store/rootReducer' {
  interface Slices {
    product: Records<Product>;
  }
}

const fetchProducts = createRead('product/fetchList', (_: void, { api }) =>
  api.list<Product>('/products', { idKey: 'id', anonymous: true }),
);

export const addProduct = createWrite(
  'product/add',
  { done: 'Product added', failed: 'Adding the product failed' },
  (product: Product, { api }) => api.post(apiPath`/products/${product.id}`, product),
);

export const updateProduct = createWrite(
  'product/update',
  { done: 'Product updated', failed: 'Updating the product failed' },
  (product: Product, { api }) => api.patch(apiPath`/products/${product.id}`, product),
);

export const deleteProduct = createWrite(
  'product/delete',
  { done: 'Product deleted', failed: 'Deleting the product failed' },
  (id: string, { api }) => api.delete(apiPath`/products/${id}`),
);

const slice = createSlice({
  name: 'product',
  initialState: emptyRecords<Product>('id'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchProducts, (state) => state.lists);
    builder
      .addCase(deleteProduct.fulfilled, (state, { meta }) => {
        recordDeleted(state, meta.arg, meta.at);
      })
      .addMatcher(isAnyOf(addProduct.fulfilled, updateProduct.fulfilled), (state, { meta }) =>
        recordSaved(state, meta.arg, meta.at),
      );
  },
}).injectInto(slices);

export const useProducts = () => useList(fetchProducts, undefined, slice.selectSlice);
