import type { Post } from '@/resources/post/post';
import type { Category } from '@/resources/postcategory/category';
import { kind } from '../storage/database';
import { requiredField, wrapped, type Call } from './call';
import {
  contentOf,
  createContent,
  deleteContent,
  replaceContent,
  requireRootInQuery,
} from './content';
import type { Endpoint } from './endpoint';
import { badRequest } from './refusal';

export const POST = kind<Post>('post');
export const CATEGORY = kind<Category>('postCategory');

/** As in DynamoDB, tags filter a page after it is read, so it can come back empty with a cursor. */
function listPosts(call: Call) {
  requireRootInQuery(call);
  const { categoryId, tags, tagStatus, limit, lastEvaluatedKey, lastEvaluatedSortKey } = call.query;
  if (tags && !categoryId) throw badRequest('tags needs a categoryId.');
  if (lastEvaluatedKey && !lastEvaluatedSortKey) throw badRequest('The cursor needs its sort key.');

  const where = { type: requiredField(call.query, 'type'), categoryId };
  const page = call.db.page(POST, { where }, lastEvaluatedKey, Number(limit) || undefined);
  const items = page.items.filter(
    (post) =>
      (!tagStatus || post.tagstatus === tagStatus) &&
      (tags?.split(',') ?? []).every((tag) => post.tags?.includes(tag)),
  );
  const sortKey = page.lastEvaluatedKey && (page.items.at(-1)?.createdDate ?? 'undated');
  return wrapped({ ...page, items, lastEvaluatedSortKey: sortKey });
}

const inRoot = (answer: Endpoint['answer']): Pick<Endpoint, 'query' | 'answer'> => ({
  query: ['ouid'],
  answer(call) {
    requireRootInQuery(call);
    return answer(call);
  },
});

const POST_FIELDS = ['title', 'type'];
const CATEGORY_FIELDS = ['name', 'postType'];

export const postEndpoints: Endpoint[] = [
  {
    call: 'GET /post',
    query: ['ouid', 'type', 'limit', 'categoryId', 'tags', 'tagStatus'],
    answer: listPosts,
  },
  { call: 'GET /post/:id', answer: (call) => ({ data: contentOf(call, POST) }) },
  { call: 'POST /post', answer: (call) => createContent(call, POST, POST_FIELDS) },
  { call: 'PUT /post/:id', ...inRoot((call) => replaceContent(call, POST, POST_FIELDS)) },
  { call: 'DELETE /post/:id', answer: (call) => deleteContent(call, POST) },
  {
    call: 'GET /postcategory',
    query: ['ouid', 'postType'],
    answer(call) {
      requireRootInQuery(call);
      const where = { postType: requiredField(call.query, 'postType') };
      return call.db.page(CATEGORY, { where }, call.query.lastEvaluatedKey);
    },
  },
  { call: 'GET /postcategory/:id', answer: (call) => ({ data: contentOf(call, CATEGORY) }) },
  { call: 'POST /postcategory', answer: (call) => createContent(call, CATEGORY, CATEGORY_FIELDS) },
  {
    call: 'PUT /postcategory/:id',
    ...inRoot((call) => replaceContent(call, CATEGORY, CATEGORY_FIELDS)),
  },
  { call: 'DELETE /postcategory/:id', ...inRoot((call) => deleteContent(call, CATEGORY)) },
];
