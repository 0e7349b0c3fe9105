import { isMember } from '@/domain/membership';
import type { Profile } from '@/session/profile';
import { hasPaid } from '../checkout/orders';
import { ACCOUNT } from '../cognito/accounts';
import { PROFILE, saveProfile } from '../records';
import { requiredField, unitOf, wrapped, type Call } from './call';
import type { Endpoint } from './endpoint';
import { badRequest, forbidden, notFound } from './refusal';

function requireSystemAdmin(call: Call): void {
  if (unitOf(call, 'admin').type !== 'SYSTEM') throw forbidden();
}

/** Anyone may reach their own profile. Only a system admin may reach another's. */
function profileOf(call: Call): Profile {
  if (call.id !== call.caller.username) requireSystemAdmin(call);
  const profile = call.db.get(PROFILE, call.id);
  if (!profile) throw notFound('Profile');
  return profile;
}

/** The body replaces the record, so a field that the client leaves out is lost. */
function updateProfile(call: Call): Profile {
  const before = profileOf(call);
  const profile: Profile = { ...call.body, username: before.username };
  const isNew = (policy: string) => !before.policies?.includes(policy);
  if (before.username === call.caller.username && profile.policies?.some(isNew)) {
    throw forbidden('You cannot raise your own policies.');
  }
  if (JSON.stringify(profile.policies) !== JSON.stringify(before.policies))
    requireSystemAdmin(call);
  if (isMember(profile) && !isMember(before) && !hasPaid(call, before.username)) {
    throw forbidden('Membership needs a paid order.');
  }
  return saveProfile(call, profile);
}

/** For an account that an admin has just signed up. Roles are given by other calls. */
function createProfile(call: Call): Profile {
  unitOf(call, 'admin');
  const account = call.db.get(ACCOUNT, requiredField(call.body, 'username'));
  if (!account) throw notFound('Account');
  const { username, status: cognitoStatus } = account;
  if (call.db.get(PROFILE, username)) throw badRequest('This user has a profile already.');
  return saveProfile(call, {
    ...call.body,
    username,
    cognitoStatus,
    policies: [],
    subscriptionStatus: 'unsubscribed',
  });
}

function listOrCheck(call: Call) {
  const { checkUserName, lastEvaluatedKey } = call.query;
  if (checkUserName === undefined) {
    requireSystemAdmin(call);
    return wrapped(call.db.page(PROFILE, {}, lastEvaluatedKey));
  }
  unitOf(call, 'admin');
  return { userNameExists: String(call.db.get(PROFILE, checkUserName) !== undefined) };
}

export const profileEndpoints: Endpoint[] = [
  { call: 'GET /userprofile', query: ['checkUserName'], answer: listOrCheck },
  { call: 'POST /userprofile', answer: createProfile },
  { call: 'GET /userprofile/:id', answer: (call) => ({ data: profileOf(call) }) },
  { call: 'PUT /userprofile/:id', answer: (call) => ({ data: updateProfile(call) }) },
  {
    call: 'DELETE /userprofile/:id',
    answer(call) {
      requireSystemAdmin(call);
      const { username } = profileOf(call);
      call.db.remove(PROFILE, username);
      call.db.remove(ACCOUNT, username);
    },
  },
];
