import type { OrgUser } from './orgUser';

/** What an org user, a team user and a profile have in common. */
export type Person = Pick<OrgUser, 'username' | 'name' | 'email' | 'phone_number'>;

export const nameOf = (person: Person): string => person.name || person.username;
