import { msg, t } from '@lingui/core/macro';
import { createSlice } from '@reduxjs/toolkit';
import { parseUnitGrants, unitPolicy } from '@/domain/policies';
import { selectUnitRecord } from '@/session/activeUnitSlice';
import type { Profile } from '@/session/profile';
import { apiPath } from '@/shared/http/address';
import { toFailure } from '@/shared/http/failure';
import type { Edit } from '@/shared/store/changes';
import { createRecord } from '@/shared/store/createRecord';
import { createRecordsAdapter, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite, type ThunkContext } from '@/shared/store/thunks';
import { updateRecord } from '@/shared/store/updateRecord';
import { useList, useRecord } from '@/shared/store/useRecords';
import type { OrgUser } from './orgUser';
import { nameOf } from './person';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    orgUser: Records<OrgUser>;
  }
}

const orgUsers = createRecordsAdapter<OrgUser>({
  name: 'orgUser',
  selectId: (user) => user.username,
});

const listOrgUsers = ({ api }: ThunkContext) =>
  api.list<OrgUser>('/orguser', { idKey: 'username' });

const readOrgUser = async (username: string, { api }: ThunkContext): Promise<OrgUser> => ({
  ...(await api.get<OrgUser>(apiPath`/orguser/${username}`)),
  username,
});

export const fetchOrgUsers = createRead('orgUser/fetchList', (_: void, context) =>
  listOrgUsers(context),
);
const fetchOrgUser = createRead('orgUser/fetch', readOrgUser);

/** The policies that give someone `roles` here. Those that they hold for other units stay. */
function policiesFor(roles: string[], held: string[] | null | undefined, { state }: ThunkContext) {
  const ouid = state.scope.ouid ?? '';
  const record = selectUnitRecord(state);
  const elsewhere = (held ?? []).filter((policy) => parseUnitGrants(policy)[0]?.subject !== ouid);
  return [...elsewhere, ...roles.map((role) => unitPolicy(record?.type, ouid, role))];
}

/** Empty if the admin may not read them. The backend itself must then preserve the policies. */
async function readPolicies(username: string, { api }: ThunkContext) {
  try {
    return (await api.get<Profile>(apiPath`/userprofile/${username}`)).policies;
  } catch (error) {
    if (['forbidden', 'notFound'].includes(toFailure(error).kind)) return [];
    throw error;
  }
}

export const addOrgUser = createWrite(
  'orgUser/add',
  { done: msg`Org user created successfully`, failed: msg`Org user creation failed` },
  (fields: OrgUser & { roles: string[] }, context) =>
    createRecord(orgUsers, fields, context, {
      async send() {
        const held = await readPolicies(fields.username, context);
        const user = { ...fields, policies: policiesFor(fields.roles, held, context) };
        return { ...user, ...(await context.api.post<OrgUser>('/orguser', user)) };
      },
      list: () => listOrgUsers(context),
      matchOn: ['username'],
      nameOf,
      place: fields.username,
      refuseIfTaken({ username, roles }) {
        if (username !== fields.username) return false;
        return fields.roles.every((role) => roles?.includes(role))
          ? t`Role already added. Edit the user to change their roles.`
          : t`Policy already exists. Edit the user to change their roles.`;
      },
    }),
);

export const updateOrgUser = createWrite(
  'orgUser/update',
  { done: msg`User updated successfully`, failed: msg`User update failed` },
  (edit: Edit<OrgUser>, context) =>
    updateRecord(orgUsers, edit, context, {
      fields: [
        { label: t`Full name`, keys: ['name'] },
        { label: t`Org role`, keys: ['roles'] },
      ],
      nameOf,
      read: () => readOrgUser(edit.original.username, context),
      prepare: (changes, current) => ({
        ...changes,
        policies: policiesFor(changes.roles ?? current.roles ?? [], current.policies, context),
      }),
      write: (user) => context.api.put(apiPath`/orguser/${user.username}`, user),
    }),
);

createSlice({
  name: 'orgUser',
  initialState: orgUsers.initialState,
  reducers: {},
  extraReducers: (builder) => orgUsers.addCases(builder, fetchOrgUsers, fetchOrgUser),
}).injectInto(slices);

export const useOrgUsers = () => useList(orgUsers, fetchOrgUsers, undefined);

export const useOrgUser = (username: string) => useRecord(orgUsers, fetchOrgUser, username);
