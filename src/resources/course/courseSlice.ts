import { msg } from '@lingui/core/macro';
import { createSlice } from '@reduxjs/toolkit';
import { apiPath } from '@/shared/http/address';
import { settings } from '@/shared/settings/settings';
import { createdRow, createRecord } from '@/shared/store/createRecord';
import { createRecordsAdapter, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite, type ThunkContext } from '@/shared/store/thunks';
import { useList, useRecord } from '@/shared/store/useRecords';
import type { Course } from './course';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    course: Records<Course>;
  }
}

const service = 'courses';
const type = 'default';

const courses = createRecordsAdapter<Course, string | undefined>({
  name: 'course',
  selectId: (course) => course.identifier,
  belongs: (course, category) => !category || course.category === category,
});

const listCourses = (category: string | undefined, { api }: ThunkContext) =>
  api.list<Course>('/course', {
    service,
    query: { ouid: settings().BIZSETU_PLATFORM_ROOT, type, category },
  });

const fetchCourses = createRead('course/fetchList', listCourses);

const fetchCourse = createRead('course/fetch', (identifier: string, { api }) =>
  api.get<Course>(apiPath`/course/${identifier}`, { service }),
);

export const createCourse = createWrite(
  'course/create',
  { done: msg`Course created successfully`, failed: msg`Creating the course failed` },
  (fields: Omit<Course, 'identifier'>, context) => {
    const body = { ...fields, type };
    return createRecord(courses, fields, context, {
      send: async () =>
        createdRow<Course>(body, await context.api.post<Course>('/course', body, { service })),
      list: () => listCourses(undefined, context),
      matchOn: ['title', 'category'],
      nameOf: (course) => course.title ?? '',
    });
  },
);

export const deleteCourse = createWrite(
  'course/delete',
  { done: msg`Course deleted successfully`, failed: msg`Deleting the course failed` },
  async (identifier: string, { api, dispatchIfCurrent }) => {
    await api.delete(apiPath`/course/${identifier}`, { service });
    dispatchIfCurrent(courses.deleted(identifier));
  },
);

createSlice({
  name: 'course',
  initialState: courses.initialState,
  reducers: {},
  extraReducers: (builder) => courses.addCases(builder, fetchCourses, fetchCourse),
}).injectInto(slices);

export const useCourses = (category?: string) => useList(courses, fetchCourses, category);

export const useCourse = (identifier: string) => useRecord(courses, fetchCourse, identifier);
