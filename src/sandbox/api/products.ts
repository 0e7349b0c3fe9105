import type { Product } from '@/resources/product/productSlice';
import { kind } from '../storage/database';
import { requiredField, unitOf, type Call } from './call';
import type { Endpoint } from './endpoint';
import { forbidden, notFound } from './refusal';

export const PRODUCT = kind<Product>('product');

/** The product that the call names, if it exists, once the caller is known to be allowed to change it. */
function productToChange(call: Call): Product | undefined {
  const { type } = unitOf(call, 'admin');
  if (type !== 'ROOT' && type !== 'SYSTEM') throw forbidden();
  return call.db.get(PRODUCT, call.id);
}

const save = (call: Call, before?: Product) =>
  call.db.put(PRODUCT, call.id, {
    ...before,
    id: call.id,
    productname: requiredField(call.body, 'productname'),
  });

export const productEndpoints: Endpoint[] = [
  {
    call: 'GET /products',
    anonymous: true,
    answer: ({ db, query }) => db.page(PRODUCT, {}, query.lastEvaluatedKey),
  },
  { call: 'POST /products/:id', answer: (call) => save(call, productToChange(call)) },
  {
    call: 'PATCH /products/:id',
    answer(call) {
      const product = productToChange(call);
      if (!product) throw notFound('Product');
      return save(call, product);
    },
  },
  {
    call: 'DELETE /products/:id',
    answer(call) {
      if (productToChange(call)) call.db.remove(PRODUCT, call.id);
    },
  },
];
