import { isMember } from '@/domain/membership';
import type { Profile } from '@/session/profile';
import { hasPaid } from '../checkout/orders';
import { PROFILE, saveProfile } from '../records';
import type { Call } from './call';
import type { Endpoint } from './endpoint';
import { forbidden, notFound } from './refusal';

function ownProfile({ db, caller, id }: Call): Profile {
  if (id !== caller.username) throw forbidden();
  const profile = db.get(PROFILE, id);
  if (!profile) throw notFound('Profile');
  return profile;
}

/** The body replaces the record, so a field that the client leaves out is lost. */
function updateOwnProfile(call: Call): Profile {
  const before = ownProfile(call);
  const profile: Profile = { ...call.body, username: before.username };
  if (JSON.stringify(profile.policies) !== JSON.stringify(before.policies)) {
    throw forbidden('You cannot change your own policies.');
  }
  if (isMember(profile) && !isMember(before) && !hasPaid(call, before.username)) {
    throw forbidden('Membership needs a paid order.');
  }
  return saveProfile(call, profile);
}

export const profileEndpoints: Endpoint[] = [
  { call: 'GET /userprofile/:id', answer: (call) => ({ data: ownProfile(call) }) },
  { call: 'PUT /userprofile/:id', answer: (call) => ({ data: updateOwnProfile(call) }) },
];
