import { msg, t } from '@lingui/core/macro';
import { createSlice } from '@reduxjs/toolkit';
import { isSameName } from '@/domain/search';
import { apiPath } from '@/shared/http/address';
import type { Edit } from '@/shared/store/changes';
import { createdRow, createRecord } from '@/shared/store/createRecord';
import { createRecordsAdapter, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite, type ThunkContext } from '@/shared/store/thunks';
import { updateRecord } from '@/shared/store/updateRecord';
import { useList, useRecord } from '@/shared/store/useRecords';
import { teamName, type Team } from './team';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    team: Records<Team>;
  }
}

const teams = createRecordsAdapter<Team>({ name: 'team', selectId: (team) => team.identifier });

const listTeams = ({ api, state }: ThunkContext) =>
  api.list<Team>('/team', { query: { parentOuId: state.scope.ouid } });

const readTeam = (identifier: string, { api }: ThunkContext) =>
  api.get<Team>(apiPath`/team/${identifier}`);

const fetchTeams = createRead('team/fetchList', (_: void, context) => listTeams(context));
const fetchTeam = createRead('team/fetch', readTeam);

export const registerTeam = createWrite(
  'team/register',
  { done: msg`Team registered successfully`, failed: msg`Team registration failed` },
  (fields: { name: string; description: string }, context) =>
    createRecord(teams, fields, context, {
      send: async () => createdRow<Team>(fields, await context.api.post<Team>('/team', fields)),
      list: () => listTeams(context),
      matchOn: ['name'],
      nameOf: teamName,
      refuseIfTaken: (team) =>
        isSameName(team.name, fields.name) && t`A team with this name already exists.`,
    }),
);

export const updateTeam = createWrite(
  'team/update',
  { done: msg`Team updated successfully`, failed: msg`Team update failed` },
  (edit: Edit<Team>, context) =>
    updateRecord(teams, edit, context, {
      fields: [
        { label: t`Description`, keys: ['description'] },
        { label: t`E-mail`, keys: ['emailId'] },
        { label: t`Mobile`, keys: ['mobile'] },
      ],
      nameOf: teamName,
      read: () => readTeam(edit.original.identifier, context),
      write: (team) =>
        context.api.put(apiPath`/team/${team.identifier}`, {
          ...team,
          markedForDeletion: undefined,
        }),
    }),
);

createSlice({
  name: 'team',
  initialState: teams.initialState,
  reducers: {},
  extraReducers: (builder) => teams.addCases(builder, fetchTeams, fetchTeam),
}).injectInto(slices);

export const useTeams = () => useList(teams, fetchTeams, undefined);

export const useTeam = (identifier: string) => useRecord(teams, fetchTeam, identifier);
