import { msg } from '@lingui/core/macro';
import { createSlice } from '@reduxjs/toolkit';
import { apiPath } from '@/shared/http/address';
import type { List } from '@/shared/http/api';
import type { Stored } from '@/shared/http/envelope';
import { toFailure } from '@/shared/http/failure';
import { createRecord } from '@/shared/store/createRecord';
import { createRecordsAdapter, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite, type ThunkContext } from '@/shared/store/thunks';
import { useList } from '@/shared/store/useRecords';

type StoredAppUser = Stored<{ ouid: string; roles: string[]; username: string }, 'appId'>;

/** One user's role in one application. */
export interface AppRole {
  username: string;
  appId: string;
  role: string;
}

declare module '@/shared/store/rootReducer' {
  interface Slices {
    appUser: Records<AppRole>;
  }
}

const appRoles = createRecordsAdapter<AppRole, string>({
  name: 'appUser',
  selectId: ({ username, appId }) => JSON.stringify([username, appId]),
  belongs: (role, username) => role.username === username,
});

async function listAppRoles(username: string, { api }: ThunkContext): Promise<List<AppRole>> {
  try {
    const list = await api.list<StoredAppUser>(apiPath`/appuser/${username}`, { idKey: 'appId' });
    const rows = list.rows.map(({ appId, roles }) => ({ username, appId, role: roles?.[0] ?? '' }));
    return { ...list, rows };
  } catch (error) {
    // The backend may return "not found" for someone who has no application role.
    if (toFailure(error).kind === 'notFound') return { rows: [], truncated: false, calls: 1 };
    throw error;
  }
}

const fetchAppRoles = createRead('appUser/fetchList', listAppRoles);

export const addAppRole = createWrite(
  'appUser/add',
  { done: msg`App user created successfully`, failed: msg`App user creation failed` },
  (added: AppRole, context) => {
    const { username, appId, role } = added;
    const body = { username, appId, ouid: context.state.scope.ouid, roles: [role] };
    return createRecord(appRoles, added, context, {
      send: () => context.api.post('/appuser', body).then(() => added),
      list: () => listAppRoles(username, context),
      matchOn: ['appId', 'role'],
      nameOf: (held) => `${held.appId}: ${held.role}`,
      place: appRoles.selectId(added),
    });
  },
);

export const removeAppRole = createWrite(
  'appUser/remove',
  { done: msg`Application role removed`, failed: msg`Removing the application role failed` },
  async (role: AppRole, { api, dispatchIfCurrent }) => {
    await api.delete(apiPath`/appuser/${role.username}`, { appId: role.appId });
    dispatchIfCurrent(appRoles.deleted(appRoles.selectId(role)));
  },
);

createSlice({
  name: 'appUser',
  initialState: appRoles.initialState,
  reducers: {},
  extraReducers: (builder) => appRoles.addCases(builder, fetchAppRoles),
}).injectInto(slices);

export const useAppRoles = (username: string) => useList(appRoles, fetchAppRoles, username);
