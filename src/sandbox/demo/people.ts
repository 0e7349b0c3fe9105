import { randomUUID } from 'node:crypto';
import { unitPolicy } from '@/domain/policies';
import { MEMBER } from '../api/orgUsers';
import { saveAccount } from '../cognito/accounts';
import { recordPassword, type PasswordRecord } from '../cognito/srp';
import { saveProfile, UNIT } from '../records';
import type { World } from '../world';

export const DEMO_PASSWORD = 'Sandbox#2026';

interface Person {
  name: string;
  /** The role in each unit. The first unit is the default. */
  roles: Record<string, 'admin' | 'user'>;
  subscribed?: boolean;
  usertype?: string;
}

/** The accounts that the login page offers, keyed by the part before the @. All are fictional. */
const ACCOUNTS = {
  owner: {
    name: 'Asha Kulkarni',
    roles: { 'asha-foods': 'admin', 'kaveri-looms': 'admin' },
    subscribed: true,
  },
  partner: {
    name: 'Prakash Rao',
    roles: { 'deccan-partners': 'admin' },
    subscribed: true,
    usertype: 'cp',
  },
  investor: {
    name: 'Ira Mehta',
    roles: { 'indus-angels': 'admin' },
    subscribed: true,
    usertype: 'investor',
  },
  root: { name: 'Rohini Nair', roles: { ibc: 'admin' } },
  system: { name: 'Sunil Desai', roles: { system: 'admin' } },
  staff: { name: 'Sameer Shaikh', roles: { 'asha-foods': 'user' } },
  incubator: { name: 'Indira Bose', roles: { 'launchpad-hub': 'admin' }, usertype: 'incubator' },
  other: { name: 'Omar Koya', roles: { 'malabar-tools': 'admin' }, subscribed: true },
  new: { name: 'Neha Verma', roles: {} },
} satisfies Record<string, Person>;

/** More people, so that there is someone to assign work to. They can log in too. */
const COLLEAGUES = {
  divya: { name: 'Divya Hegde', roles: { 'deccan-partners': 'user' } },
  farhan: { name: 'Farhan Ali', roles: { 'deccan-partners': 'user' } },
  gurpreet: { name: 'Gurpreet Kaur', roles: { ibc: 'user' } },
  lakshmi: { name: 'Lakshmi Iyer', roles: { 'asha-foods': 'user', 'kaveri-looms': 'user' } },
  kabir: { name: 'Kabir Sethi', roles: { 'indus-angels': 'user' } },
} satisfies Record<string, Person>;

const PEOPLE = { ...ACCOUNTS, ...COLLEAGUES };

export type DemoPerson = keyof typeof PEOPLE;

export const usernameOf = (person: string) => `${person}@example.com`;

export const DEMO_USERNAMES = Object.keys(ACCOUNTS).map(usernameOf);

/** The fields that assign a work item to someone. */
export const assignedTo = (person: DemoPerson) => ({
  username: usernameOf(person),
  userDisplayName: PEOPLE[person].name,
});

const adminOf = (ouid: string) =>
  Object.entries<Person>(PEOPLE).flatMap(([handle, { roles }]) =>
    roles[ouid] === 'admin' ? usernameOf(handle) : [],
  )[0];

// Deriving these is most of the cost of seeding, and the tests seed hundreds of times.
const passwords = new Map<string, PasswordRecord>();

export function seedPeople(world: World): void {
  for (const [index, [handle, person]] of Object.entries<Person>(PEOPLE).entries()) {
    const username = usernameOf(handle);
    const { name, roles, subscribed, usertype } = person;
    const attributes = { name, email: username, phone_number: `+91${9_000_000_001 + index}` };
    const password = passwords.get(username) ?? recordPassword(username, DEMO_PASSWORD);
    passwords.set(username, password);
    saveAccount(world, { username, sub: randomUUID(), status: 'CONFIRMED', password, attributes });

    const typeOf = (ouid = '') => world.db.get(UNIT, ouid)?.type;
    const [defaultOrg] = Object.keys(roles);
    saveProfile(world, {
      username,
      ...attributes,
      usertype,
      cognitoStatus: 'CONFIRMED',
      policies: Object.entries(roles).map(([ouid, role]) => unitPolicy(typeOf(ouid), ouid, role)),
      defaultOrg,
      defaultOrgType: typeOf(defaultOrg),
      subscriptionStatus: subscribed ? 'subscribed' : 'unsubscribed',
    });
    for (const [ouid, role] of Object.entries(roles)) {
      if (role === 'user')
        world.db.put(MEMBER, `${ouid}/${username}`, { createdBy: adminOf(ouid) });
    }
  }
}
