import { hasGrant } from '@/domain/policies';
import type { TeamUser } from '@/resources/team/team';
import { ACCOUNT, saveAccount } from '../cognito/accounts';
import { PROFILE } from '../records';
import { kind } from '../storage/database';
import type { World } from '../world';
import { pageOf, recordOf, requiredField, unitOf, wrapped, type Call } from './call';
import type { Endpoint } from './endpoint';
import { badRequest, notFound } from './refusal';
import { teamOf } from './teams';

const TEAM_USER = kind<TeamUser>('teamUser');

interface Place {
  ouid: string;
  teamId: string;
}

const keyOf = ({ ouid, teamId }: Place, username: string) => `${ouid}/${teamId}/${username}`;
const subjectOf = ({ ouid, teamId }: Place) => `${ouid}_${teamId}`;

/** Gives an org user exactly these roles in a team. Their next token carries them. */
export function saveTeamUser(
  world: World,
  place: Place,
  { username, roles, name }: { username: string; roles: string[]; name?: string },
): TeamUser {
  const { db } = world;
  const account = db.get(ACCOUNT, username);
  const profile = db.get(PROFILE, username);
  if (!account || !profile || !db.viewersOf(PROFILE, username).includes(place.ouid)) {
    throw notFound('Org user');
  }
  const prefix = `${subjectOf(place)}=`;
  const others = (account.teamPolicies ?? []).filter((policy) => !policy.startsWith(prefix));
  saveAccount(world, { ...account, teamPolicies: [...others, ...roles.map((r) => prefix + r)] });

  const { email, phone_number } = profile;
  const user = { ...place, username, name: name ?? profile.name, email, phone_number, roles };
  return db.put(TEAM_USER, keyOf(place, username), user, [place.ouid]);
}

function placeOf(call: Call): Place {
  const teamId = call.headers.get('x-teamid');
  if (!teamId) throw badRequest('The x-teamid header is missing.');
  return { ouid: unitOf(call).identifier, teamId: teamOf(call, teamId).identifier };
}

/** The team that the call names, once the caller is known to lead it or to be an admin. */
function managedPlace(call: Call): Place {
  const place = placeOf(call);
  if (!hasGrant(call.caller.teamGrants, subjectOf(place), 'lead')) unitOf(call, 'admin');
  return place;
}

function checkRoles(roles: unknown): string[] {
  const isRole = (role: unknown) => role === 'lead' || role === 'member';
  if (Array.isArray(roles) && roles.length > 0 && roles.every(isRole)) return roles;
  throw badRequest('A team user needs the role lead or member.');
}

function addTeamUser(call: Call): TeamUser {
  const place = managedPlace(call);
  const username = requiredField(call.body, 'username');
  if (call.db.get(TEAM_USER, keyOf(place, username))) throw badRequest('Already in this team.');
  return saveTeamUser(call, place, { username, roles: checkRoles(call.body.roles) });
}

function readTeamUser(call: Call) {
  const place = placeOf(call);
  const user = recordOf(call, TEAM_USER, keyOf(place, call.id));
  const all = call.db.get(ACCOUNT, user.username)?.teamPolicies ?? [];
  return {
    data: { ...user, policies: all.filter((policy) => policy.startsWith(`${place.ouid}_`)) },
  };
}

/** The roles come from the policies. Those for any other team are ignored. */
function updateTeamUser(call: Call): TeamUser {
  const place = managedPlace(call);
  const { username } = recordOf(call, TEAM_USER, keyOf(place, call.id));
  const prefix = `${subjectOf(place)}=`;
  const policies = [call.body.policies].flat().map(String);
  const roles = policies.filter((p) => p.startsWith(prefix)).map((p) => p.slice(prefix.length));
  const name = requiredField(call.body, 'name');
  return saveTeamUser(call, place, { username, name, roles: checkRoles(roles) });
}

export const teamUserEndpoints: Endpoint[] = [
  {
    call: 'GET /teamuser',
    answer: (call) => wrapped(pageOf(call, TEAM_USER, { where: { ...placeOf(call) } })),
  },
  { call: 'POST /teamuser', answer: addTeamUser },
  { call: 'GET /teamuser/:id', answer: readTeamUser },
  { call: 'PUT /teamuser/:id', answer: updateTeamUser },
];
