// In minimal mode an org user's `policies` are the person's whole list, for every unit.
import { parseUnitGrants } from '@/domain/policies';
import type { OrgUser } from '@/resources/orguser/orgUser';
import { unitOf, type Call } from '../api/call';
import { forbidden } from '../api/refusal';
import { PROFILE, saveProfile } from '../records';
import { instead, type Difference, type Listing } from './difference';

const withAllPolicies = ({ db }: Call, user: OrgUser): OrgUser => ({
  ...user,
  policies: db.get(PROFILE, user.username)?.policies,
});

/** A policy that the body leaves out is lost. One for another unit can be kept, but not given. */
function replacePolicies(call: Call, usual: (call: Call) => OrgUser): OrgUser {
  const user = usual(call);
  const profile = call.db.get(PROFILE, user.username);
  if (!profile) return user;
  const policies = Array.isArray(call.body.policies) ? call.body.policies.map(String) : [];
  const ouid = unitOf(call).identifier;
  const isAllowed = (policy: string) =>
    profile.policies?.includes(policy) ||
    parseUnitGrants(policy).every(({ subject }) => subject === ouid);
  if (!policies.every(isAllowed)) throw forbidden('You cannot give a role in another unit.');
  saveProfile(call, { ...profile, policies });
  return withAllPolicies(call, user);
}

export const policyDifferences: Difference[] = [
  instead('POST /orguser', replacePolicies),
  instead('PUT /orguser/:id', replacePolicies),
  instead<Listing<OrgUser>>('GET /orguser', (call, usual) => {
    const page = usual(call);
    return {
      ...page,
      items: page.items.map(({ data }) => ({ data: withAllPolicies(call, data) })),
    };
  }),
  instead<{ data: OrgUser }>('GET /orguser/:id', (call, usual) => ({
    data: withAllPolicies(call, usual(call).data),
  })),
  // A backend that replaces the list must show it to the admin who is about to add that person.
  instead('GET /userprofile/:id', (call, usual) => {
    const profile = call.db.get(PROFILE, call.id);
    if (!profile || call.id === call.caller.username) return usual(call);
    unitOf(call, 'admin');
    return { data: profile };
  }),
];
