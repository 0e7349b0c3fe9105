import type { Chapter, Course } from '@/resources/course/course';
import { kind } from '../storage/database';
import { requiredField, wrapped } from './call';
import {
  contentOf,
  createContent,
  deleteContent,
  replaceContent,
  requireRootInQuery,
} from './content';
import type { Endpoint } from './endpoint';

export const COURSE = kind<Course>('course');
export const CHAPTER = kind<Chapter>('chapter');

const CHAPTER_FIELDS = ['courseId', 'title'];

const endpoints: Endpoint[] = [
  {
    call: 'GET /course',
    query: ['ouid', 'type', 'category'],
    answer(call) {
      requireRootInQuery(call);
      const where = { type: requiredField(call.query, 'type'), category: call.query.category };
      return wrapped(call.db.page(COURSE, { where }, call.query.lastEvaluatedKey));
    },
  },
  { call: 'GET /course/:id', answer: (call) => ({ data: contentOf(call, COURSE) }) },
  {
    call: 'POST /course',
    answer: (call) => createContent(call, COURSE, ['title', 'type', 'category']),
  },
  {
    call: 'DELETE /course/:id',
    answer(call) {
      deleteContent(call, COURSE);
      const chapters = call.db.find(CHAPTER, { where: { courseId: call.id } });
      for (const { identifier } of chapters) call.db.remove(CHAPTER, identifier);
    },
  },
  {
    call: 'GET /courseline',
    query: ['courseId'],
    answer({ db, query }) {
      const where = { courseId: requiredField(query, 'courseId') };
      return wrapped(db.page(CHAPTER, { where }, query.lastEvaluatedKey));
    },
  },
  {
    call: 'POST /courseline',
    answer(call) {
      contentOf(call, COURSE, requiredField(call.body, 'courseId'));
      return createContent(call, CHAPTER, CHAPTER_FIELDS);
    },
  },
  { call: 'PUT /courseline/:id', answer: (call) => replaceContent(call, CHAPTER, CHAPTER_FIELDS) },
  { call: 'DELETE /courseline/:id', answer: (call) => deleteContent(call, CHAPTER) },
];

export const courseEndpoints = endpoints.map((endpoint): Endpoint => ({
  ...endpoint,
  service: 'courses',
}));
