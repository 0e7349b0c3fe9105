import { createSlice } from '@reduxjs/toolkit';
import { apiPath } from '@/shared/http/address';
import { settings } from '@/shared/settings/settings';
import { createdRow, recordCreated } from '@/shared/store/created';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordDeleted, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList, useRecord } from '@/shared/store/useRecords';
import type { Course } from './course';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    course: Records<Course>;
  }
}

const service = 'courses';
const type = 'default';

const fetchCourses = createRead('course/fetchList', (category: string | undefined, { api }) =>
  api.list<Course>('/course', {
    service,
    query: { ouid: settings().BIZSETU_PLATFORM_ROOT, type, category },
  }),
);

const fetchCourse = createRead('course/fetch', (identifier: string, { api }) =>
  api.get<Course>(apiPath`/course/${identifier}`, { service }),
);

export const createCourse = createWrite(
  'course/create',
  { done: 'Course created successfully', failed: 'Creating the course failed' },
  async (fields: Omit<Course, 'identifier'>, { api }) => {
    const body = { ...fields, type };
    return createdRow<Course>(body, await api.post<Course>('/course', body, { service }));
  },
);

export const deleteCourse = createWrite(
  'course/delete',
  { done: 'Course deleted successfully', failed: 'Deleting the course failed' },
  (identifier: string, { api }) => api.delete(apiPath`/course/${identifier}`, { service }),
);

const slice = createSlice({
  name: 'course',
  initialState: emptyRecords<Course>('identifier'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchCourses, (state) => state.lists);
    trackQuery(builder, fetchCourse, (state) => state.details);
    builder
      .addCase(createCourse.fulfilled, (state, { payload, meta }) => {
        recordCreated(state, payload, meta.at);
      })
      .addCase(deleteCourse.fulfilled, (state, { meta }) => {
        recordDeleted(state, meta.arg, meta.at);
      });
  },
}).injectInto(slices);

const isIn = (course: Course, category?: string) => !category || course.category === category;

export const useCourses = (category?: string) =>
  useList(fetchCourses, category, slice.selectSlice, isIn);

export const useCourse = (identifier: string) =>
  useRecord(fetchCourse, identifier, slice.selectSlice);
