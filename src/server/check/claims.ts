import { parseUnitGrants, type Grant } from '@/domain/policies';
import type { Profile } from '@/session/profile';
import { apiPath } from '@/shared/http/address';
import { decodeRecord } from '@/shared/http/envelope';
import type { Settings } from '@/shared/settings/schema';
import { about, assumption, EVERY_SCREEN, type Finding } from './finding';
import type { Reader } from './reader';
import type { SignIn } from './signIn';

/** The test account, as its token describes it. */
export interface Person {
  username: string;
  grants: Grant[];
}

const POLICY_CLAIMS = ['policies', 'teamPolicies', 'appPolicies'];
const POLICIES = /^([^;=]+=[^;=]+(;|$))*$/;

export function checkClaims(settings: Settings, { claims }: SignIn): [Finding, Person?] {
  const line = about('Claims');
  const usernameClaim = settings.BIZSETU_USERNAME_CLAIM;
  const username = claims[usernameClaim];
  if (typeof username !== 'string' || !username) {
    const detail = `The token has no "${usernameClaim}". It has ${Object.keys(claims).join(', ')}.`;
    return [line.differs(detail, { screens: EVERY_SCREEN, change: 'BIZSETU_USERNAME_CLAIM' })];
  }

  const { policies } = claims;
  const person = {
    username,
    grants: parseUnitGrants(typeof policies === 'string' ? policies : ''),
  };
  const impact = { screens: 'Every screen of a unit or team', change: assumption('Policies') };
  const unreadable = POLICY_CLAIMS.filter((name) => {
    const claim = claims[name] ?? '';
    return typeof claim !== 'string' || !POLICIES.test(claim.replace(/^;+|;+(?=;)/g, ''));
  });
  if (unreadable.length > 0) {
    const detail = `Not written as "subject=role;subject=role": ${unreadable.join(', ')}.`;
    return [line.differs(detail, impact), person];
  }
  if (person.grants.length === 0) {
    const detail = `"${usernameClaim}" is there, but "policies" names no unit. Use an account that has one.`;
    return [line.notChecked(detail), person];
  }
  return [line.ok(`"${usernameClaim}" is there, and "policies" can be read.`), person];
}

export async function checkProfile({ read }: Reader, person: Person): Promise<[Finding, Profile?]> {
  const line = about('Profile');
  const screens = 'Login, membership and My profile';
  const { value, fault } = await read(
    { path: apiPath`/userprofile/${person.username}` },
    decodeRecord,
  );
  if (fault && fault.status !== 404) {
    return [line.differs(fault.detail, { screens, change: fault.change })];
  }
  const profile = value as Profile | undefined;
  if (!profile?.username) {
    const change = 'BIZSETU_USERNAME_CLAIM, or BIZSETU_API_URL';
    return [line.differs('No profile is kept under the token’s username.', { screens, change })];
  }
  if (person.grants.length === 0 && profile.policies?.length) {
    const impact = { screens: 'Every screen of a unit', change: assumption('Policies') };
    return [line.differs('It has policies that the token’s "policies" lacks.', impact), profile];
  }
  return [line.ok('It is kept under the token’s username.'), profile];
}
