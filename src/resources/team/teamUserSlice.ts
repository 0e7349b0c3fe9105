import { createSlice } from '@reduxjs/toolkit';
import { apiPath } from '@/shared/http/address';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordSaved, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList } from '@/shared/store/useRecords';
import type { OrgUser } from '../orguser/orgUser';
import type { TeamUser } from './team';

/** One person can be in several teams, so the store tells its rows apart by team and username. */
type Membership = TeamUser & { membership: string };

const inTeam = (teamId: string, user: TeamUser): Membership => ({
  ...user,
  teamId,
  membership: `${teamId}/${user.username}`,
});

declare module '@/shared/store/rootReducer' {
  interface Slices {
    teamUser: Records<Membership>;
  }
}

const fetchTeamUsers = createRead('teamUser/fetchList', async (teamId: string, { api }) => {
  const list = await api.list<TeamUser>('/teamuser', { teamId, idKey: 'username' });
  return { ...list, rows: list.rows.map((user) => inTeam(teamId, user)) };
});

interface Roles {
  teamId: string;
  roles: string[];
}

export const addTeamUser = createWrite(
  'teamUser/add',
  { done: 'Team user created successfully', failed: 'Team user creation failed' },
  async ({ person, teamId, roles }: Roles & { person: OrgUser }, { api, state }) => {
    const { username, name, email, phone_number } = person;
    const user = { username, name, email, phone_number, roles, teamId, ouid: state.scope.ouid };
    await api.post('/teamuser', user, { teamId });
    return inTeam(teamId, user);
  },
);

/** Reads the user first, since the update carries their policies for other teams as well. */
export const updateTeamUser = createWrite(
  'teamUser/update',
  { done: 'User updated successfully', failed: 'User update failed' },
  async (edit: Roles & { username: string; name: string }, { api, state }) => {
    const { username, name, teamId, roles } = edit;
    const path = apiPath`/teamuser/${username}`;
    const stored = await api.get<TeamUser>(path, { teamId });
    const prefix = `${state.scope.ouid ?? ''}_${teamId}=`;
    const policies = [
      ...(stored.policies ?? []).filter((policy) => !policy.startsWith(prefix)),
      ...roles.map((role) => prefix + role),
    ];
    const user = { ...stored, username, name, roles, policies };
    await api.put(path, user, { teamId });
    return inTeam(teamId, user);
  },
);

const slice = createSlice({
  name: 'teamUser',
  initialState: emptyRecords<Membership>('membership'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchTeamUsers, (state) => state.lists);
    for (const { fulfilled } of [addTeamUser, updateTeamUser]) {
      builder.addCase(fulfilled, (state, { payload, meta }) => {
        recordSaved(state, payload, meta.at);
      });
    }
  },
}).injectInto(slices);

const isIn = (user: Membership, teamId: string) => user.teamId === teamId;

export const useTeamUsers = (teamId: string) =>
  useList(fetchTeamUsers, teamId, slice.selectSlice, isIn);
