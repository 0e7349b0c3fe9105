import { createSlice } from '@reduxjs/toolkit';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead } from '@/shared/store/thunks';
import { useList } from '@/shared/store/useRecords';
import type { OrgUser } from './orgUser';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    orgUser: Records<OrgUser>;
  }
}

const fetchOrgUsers = createRead('orgUser/fetchList', (_: void, { api }) =>
  api.list<OrgUser>('/orguser', { idKey: 'username' }),
);

const slice = createSlice({
  name: 'orgUser',
  initialState: emptyRecords<OrgUser>('username'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchOrgUsers, (state) => state.lists);
  },
}).injectInto(slices);

export const useOrgUsers = () => useList(fetchOrgUsers, undefined, slice.selectSlice);
