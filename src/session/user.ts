import { settings } from '@/shared/settings/settings';

/** Who is signed in, as their id token says. */
export interface User {
  /** Keys the profile, assignments and browser storage. */
  username: string;
  sub: string;
  name: string;
  email: string;
  /** These three are semicolon-separated, as in the token. */
  policies: string;
  teamPolicies: string;
  appPolicies: string;
}

export function userFromClaims(claims: Record<string, unknown>): User {
  const claim = (name: string) => (typeof claims[name] === 'string' ? claims[name] : '');
  const usernameClaim = settings().BIZSETU_USERNAME_CLAIM;
  const username = claim(usernameClaim);
  if (!username) {
    throw new TypeError(
      `The sign-in has no "${usernameClaim}" claim. Check BIZSETU_USERNAME_CLAIM.`,
    );
  }
  return {
    username,
    sub: claim('sub'),
    name: claim('name') || username,
    email: claim('email'),
    policies: claim('policies'),
    teamPolicies: claim('teamPolicies'),
    appPolicies: claim('appPolicies'),
  };
}
