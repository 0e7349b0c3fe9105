import { createSlice } from '@reduxjs/toolkit';
import { apiPath } from '@/shared/http/address';
import { createdRow, recordCreated } from '@/shared/store/created';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList, useRecord } from '@/shared/store/useRecords';
import type { Team } from './team';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    team: Records<Team>;
  }
}

const fetchTeams = createRead('team/fetchList', (_: void, { api, state }) =>
  api.list<Team>('/team', { query: { parentOuId: state.scope.ouid } }),
);

const fetchTeam = createRead('team/fetch', (identifier: string, { api }) =>
  api.get<Team>(apiPath`/team/${identifier}`),
);

/** Resolves with the team, or with undefined if the backend took it without naming it. */
export const registerTeam = createWrite(
  'team/register',
  { done: 'Team registered successfully', failed: 'Team registration failed' },
  async (fields: { name: string; description: string }, { api }) =>
    createdRow<Team>(fields, await api.post<Team>('/team', fields)),
);

export const updateTeam = createWrite(
  'team/update',
  { done: 'Team updated successfully', failed: 'Team update failed' },
  async (edited: Team, { api }) => {
    const body = { ...edited, markedForDeletion: undefined };
    await api.put(apiPath`/team/${edited.identifier}`, body);
    return { ...edited, lastModifiedDate: new Date().toISOString() };
  },
);

const slice = createSlice({
  name: 'team',
  initialState: emptyRecords<Team>('identifier'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchTeams, (state) => state.lists);
    trackQuery(builder, fetchTeam, (state) => state.details);
    for (const { fulfilled } of [registerTeam, updateTeam]) {
      builder.addCase(fulfilled, (state, { payload, meta }) => {
        recordCreated(state, payload, meta.at);
      });
    }
  },
}).injectInto(slices);

export const useTeams = () => useList(fetchTeams, undefined, slice.selectSlice);

export const useTeam = (identifier: string) => useRecord(fetchTeam, identifier, slice.selectSlice);
