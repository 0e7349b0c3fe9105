import { createSlice, isAnyOf } from '@reduxjs/toolkit';
import { apiPath } from '@/shared/http/address';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordSaved, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList, useRecord } from '@/shared/store/useRecords';
import type { OrgUser } from './orgUser';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    orgUser: Records<OrgUser>;
  }
}

const fetchOrgUsers = createRead('orgUser/fetchList', (_: void, { api }) =>
  api.list<OrgUser>('/orguser', { idKey: 'username' }),
);

const fetchOrgUser = createRead('orgUser/fetch', (username: string, { api }) =>
  api.get<OrgUser>(apiPath`/orguser/${username}`),
);

export const addOrgUser = createWrite(
  'orgUser/add',
  { done: 'Org user created successfully', failed: 'Org user creation failed' },
  async (user: OrgUser, { api }): Promise<OrgUser> => ({
    ...user,
    ...(await api.post<OrgUser>('/orguser', user)),
  }),
);

export const updateOrgUser = createWrite(
  'orgUser/update',
  { done: 'User updated successfully', failed: 'User update failed' },
  async (user: OrgUser, { api }) => {
    await api.put(apiPath`/orguser/${user.username}`, user);
    return user;
  },
);

const slice = createSlice({
  name: 'orgUser',
  initialState: emptyRecords<OrgUser>('username'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchOrgUsers, (state) => state.lists);
    trackQuery(builder, fetchOrgUser, (state) => state.details);
    builder.addMatcher(
      isAnyOf(addOrgUser.fulfilled, updateOrgUser.fulfilled),
      (state, { payload, meta }) => recordSaved(state, payload, meta.at),
    );
  },
}).injectInto(slices);

export const useOrgUsers = () => useList(fetchOrgUsers, undefined, slice.selectSlice);

export const useOrgUser = (username: string) =>
  useRecord(fetchOrgUser, username, slice.selectSlice);
