import { createSlice } from '@reduxjs/toolkit';
import { apiPath } from '@/shared/http/address';
import type { Stored } from '@/shared/http/envelope';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordDeleted, recordSaved, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList } from '@/shared/store/useRecords';

type StoredAppUser = Stored<{ ouid: string; roles: string[]; username: string }, 'appId'>;

/** One user's role in one application. `key` is ours: the backend's rows have no single id. */
export interface AppRole {
  key: string;
  username: string;
  appId: string;
  role: string;
}

declare module '@/shared/store/rootReducer' {
  interface Slices {
    appUser: Records<AppRole>;
  }
}

type NewAppRole = Omit<AppRole, 'key'>;

const keyed = (role: NewAppRole): AppRole => ({
  ...role,
  key: JSON.stringify([role.username, role.appId]),
});

const fetchAppRoles = createRead('appUser/fetchList', async (username: string, { api }) => {
  const list = await api.list<StoredAppUser>(apiPath`/appuser/${username}`, { idKey: 'appId' });
  const rows = list.rows.map(({ appId, roles }) =>
    keyed({ username, appId, role: roles?.[0] ?? '' }),
  );
  return { ...list, rows };
});

export const addAppRole = createWrite(
  'appUser/add',
  { done: 'App user created successfully', failed: 'App user creation failed' },
  async ({ username, appId, role }: NewAppRole, { api, state }) => {
    await api.post('/appuser', { username, appId, ouid: state.scope.ouid, roles: [role] });
    return keyed({ username, appId, role });
  },
);

export const removeAppRole = createWrite(
  'appUser/remove',
  { done: 'Application role removed', failed: 'Removing the application role failed' },
  ({ username, appId }: AppRole, { api }) => api.delete(apiPath`/appuser/${username}`, { appId }),
);

const slice = createSlice({
  name: 'appUser',
  initialState: emptyRecords<AppRole>('key'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchAppRoles, (state) => state.lists);
    builder
      .addCase(addAppRole.fulfilled, (state, { payload, meta }) => {
        recordSaved(state, payload, meta.at);
      })
      .addCase(removeAppRole.fulfilled, (state, { meta }) => {
        recordDeleted(state, meta.arg.key, meta.at);
      });
  },
}).injectInto(slices);

const isHeldBy = (role: AppRole, username: string) => role.username === username;

export const useAppRoles = (username: string) =>
  useList(fetchAppRoles, username, slice.selectSlice, isHeldBy);
