import { unitPolicy } from '@/domain/policies';
import type { OrgUser } from '@/resources/orguser/orgUser';
import type { Profile } from '@/session/profile';
import { PROFILE, saveProfile, unitGrantsOf, type Unit } from '../records';
import { kind } from '../storage/database';
import { now, type World } from '../world';
import { pageOf, recordOf, requiredField, unitOf, type Call } from './call';
import type { Endpoint } from './endpoint';
import { badRequest, forbidden, notFound } from './refusal';

/** What a unit keeps about a member beside their profile, which it cannot edit. Keyed `{ouid}/{username}`. */
export const MEMBER = kind<Partial<OrgUser>>('member');

const rolesOf = (profile: Profile, ouid: string) =>
  unitGrantsOf(profile).flatMap(({ subject, role }) => (subject === ouid ? role : []));

/** An org user is a profile as one of its units sees it. */
function asOrgUser({ db }: World, profile: Profile, { identifier: ouid, type }: Unit): OrgUser {
  const { username, name, email, phone_number } = profile;
  const roles = rolesOf(profile, ouid);
  const policies = roles.map((role) => unitPolicy(type, ouid, role));
  return {
    name,
    ...db.get(MEMBER, `${ouid}/${username}`),
    username,
    email,
    phone_number,
    roles,
    policies,
  };
}

export function rolesIn({ body }: Call): string[] {
  const roles: unknown[] = Array.isArray(body.roles) ? body.roles : [];
  const isRole = (role: unknown): role is string =>
    typeof role === 'string' && /^[^;=]+$/.test(role);
  if (roles.length === 0 || !roles.every(isRole))
    throw badRequest('roles must name at least one role.');
  return roles;
}

function saveMember(call: Call, profile: Profile, kept: Partial<OrgUser>): OrgUser {
  const unit = unitOf(call, 'admin');
  const ouid = unit.identifier;
  const roles = rolesIn(call);
  const isOwn = profile.username === call.caller.username;
  if (isOwn && !rolesOf(profile, ouid).includes('admin'))
    throw forbidden('You cannot raise your own policies.');

  const elsewhere = (profile.policies ?? []).filter(
    (policy) => rolesOf({ ...profile, policies: [policy] }, ouid).length === 0,
  );
  const policies = [...elsewhere, ...roles.map((role) => unitPolicy(unit.type, ouid, role))];
  const defaults = !profile.defaultOrg && { defaultOrg: ouid, defaultOrgType: unit.type };
  call.db.put(MEMBER, `${ouid}/${profile.username}`, {
    ...kept,
    name: requiredField(call.body, 'name'),
  });
  return asOrgUser(call, saveProfile(call, { ...profile, ...defaults, policies }), unit);
}

export const orgUserEndpoints: Endpoint[] = [
  {
    call: 'GET /orguser',
    answer(call) {
      const unit = unitOf(call);
      const page = pageOf(call, PROFILE);
      return {
        ...page,
        items: page.items.map((profile) => ({ data: asOrgUser(call, profile, unit) })),
      };
    },
  },
  {
    call: 'GET /orguser/:id',
    answer: (call) => ({ data: asOrgUser(call, recordOf(call, PROFILE), unitOf(call)) }),
  },
  {
    call: 'POST /orguser',
    answer(call) {
      const ouid = unitOf(call, 'admin').identifier;
      const profile = call.db.get(PROFILE, requiredField(call.body, 'username'));
      if (!profile) throw notFound('Profile');
      if (rolesOf(profile, ouid).length > 0) throw badRequest('Policy already exists');
      return saveMember(call, profile, { createdBy: call.caller.username, createdDate: now() });
    },
  },
  {
    call: 'PUT /orguser/:id',
    answer(call) {
      const kept = call.db.get(MEMBER, `${unitOf(call).identifier}/${call.id}`) ?? {};
      return saveMember(call, recordOf(call, PROFILE), kept);
    },
  },
];
