import { createSlice, isAnyOf } from '@reduxjs/toolkit';
import type { NewAccount } from '@/session/identity';
import { loadIdentity } from '@/session/loadIdentity';
import type { Profile } from '@/session/profile';
import { profileSaved } from '@/session/sessionSlice';
import { apiPath } from '@/shared/http/address';
import { ApiError } from '@/shared/http/failure';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordDeleted, recordSaved, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList, useRecord } from '@/shared/store/useRecords';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    user: Records<Profile>;
  }
}

const fetchUsers = createRead('user/fetchList', (_: void, { api, showPartial }) =>
  api.list<Profile>('/userprofile', { idKey: 'username', onPage: showPartial }),
);

const fetchUser = createRead('user/fetch', (username: string, { api }) =>
  api.get<Profile>(apiPath`/userprofile/${username}`),
);

/** Resolves with whether someone has a profile under this username. */
export const checkUsername = createRead('user/check', async (checkUserName: string, { api }) => {
  const answer = await api.get<{ userNameExists?: string | boolean }>('/userprofile', {
    query: { checkUserName },
  });
  if (answer.userNameExists === undefined) throw new ApiError('malformed');
  return String(answer.userNameExists) === 'true';
});

/** The first half of making a user. An account left by an attempt that broke off is taken up again. */
export const createAccount = createWrite(
  'user/createAccount',
  { failed: 'User creation failed' },
  async (account: NewAccount) => (await loadIdentity()).signUpUnlessExisting(account),
);

export const createProfile = createWrite(
  'user/createProfile',
  { done: 'User created successfully', failed: 'User creation failed' },
  async (profile: Profile, { api }): Promise<Profile> => ({
    ...profile,
    ...(await api.post<Profile>('/userprofile', profile)),
  }),
);

export const updateUser = createWrite(
  'user/update',
  { done: 'User updated successfully', failed: 'User update failed' },
  async (profile: Profile, { api, emit }) => {
    await api.put(apiPath`/userprofile/${profile.username}`, profile);
    emit(profileSaved(profile));
    return profile;
  },
);

export const deleteUser = createWrite(
  'user/delete',
  { done: 'User deleted successfully', failed: 'Deleting the user profile failed' },
  (username: string, { api }) => api.delete(apiPath`/userprofile/${username}`),
);

const slice = createSlice({
  name: 'user',
  initialState: emptyRecords<Profile>('username'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchUsers, (state) => state.lists);
    trackQuery(builder, fetchUser, (state) => state.details);
    builder
      .addCase(deleteUser.fulfilled, (state, { meta }) => {
        recordDeleted(state, meta.arg, meta.at);
      })
      .addMatcher(
        isAnyOf(createProfile.fulfilled, updateUser.fulfilled),
        (state, { payload, meta }) => recordSaved(state, payload, meta.at),
      );
  },
}).injectInto(slices);

export const useUsers = () => useList(fetchUsers, undefined, slice.selectSlice);

export const useUserProfile = (username: string) =>
  useRecord(fetchUser, username, slice.selectSlice);
