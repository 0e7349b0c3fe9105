import type { OrgUser } from '@/resources/orguser/orgUser';
import type { Profile } from '@/session/profile';
import { PROFILE, unitGrantsOf } from '../records';
import { pageOf, unitOf } from './call';
import type { Endpoint } from './endpoint';

/** An org user is a profile as one of its units sees it. */
function asOrgUser(profile: Profile, ouid: string): OrgUser {
  const { username, name, email, phone_number } = profile;
  const roles = unitGrantsOf(profile).flatMap(({ subject, role }) =>
    subject === ouid ? role : [],
  );
  return { username, name, email, phone_number, roles };
}

export const orgUserEndpoints: Endpoint[] = [
  {
    call: 'GET /orguser',
    answer(call) {
      const ouid = unitOf(call).identifier;
      const page = pageOf(call, PROFILE);
      return { ...page, items: page.items.map((profile) => ({ data: asOrgUser(profile, ouid) })) };
    },
  },
];
