import { randomUUID } from 'node:crypto';
import type { Team } from '@/resources/team/team';
import { kind } from '../storage/database';
import { now, type World } from '../world';
import { pageOf, recordOf, requiredField, unitOf, type Call } from './call';
import type { Endpoint } from './endpoint';
import { badRequest, forbidden } from './refusal';

/** Keyed `{ouid}/{identifier}`. */
const TEAM = kind<Team>('team');

export const saveTeam = ({ db }: World, ouid: string, team: Team) =>
  db.put(TEAM, `${ouid}/${team.identifier}`, team, [ouid]);

export const teamOf = (call: Call, teamId: string): Team =>
  recordOf(call, TEAM, `${unitOf(call).identifier}/${teamId}`);

const wrap = ({ markedForDeletion, ...data }: Team) => ({
  data,
  markedForDeletion: markedForDeletion ?? false,
});

function listTeams(call: Call) {
  if (requiredField(call.query, 'parentOuId') !== unitOf(call).identifier) throw forbidden();
  const page = pageOf(call, TEAM);
  return { ...page, items: page.items.map(wrap) };
}

function registerTeam(call: Call): Team {
  const { db, body, caller } = call;
  const ouid = unitOf(call, 'admin').identifier;
  const name = requiredField(body, 'name');
  if (db.find(TEAM, { seenBy: ouid, where: { name } }).length > 0) {
    throw badRequest(`A team named ${name} already exists.`);
  }
  const createdDate = now();
  return saveTeam(call, ouid, {
    identifier: randomUUID(),
    name,
    description: typeof body.description === 'string' ? body.description : '',
    type: 'team',
    createdBy: caller.username,
    createdDate,
    lastModifiedDate: createdDate,
  });
}

function updateTeam(call: Call): Team {
  const ouid = unitOf(call, 'admin').identifier;
  const { identifier, name, type, createdBy, createdDate, markedForDeletion } = teamOf(
    call,
    call.id,
  );
  const fixed = { identifier, name, type, createdBy, createdDate, markedForDeletion };
  return saveTeam(call, ouid, { ...call.body, ...fixed, lastModifiedDate: now() });
}

export const teamEndpoints: Endpoint[] = [
  { call: 'GET /team', query: ['parentOuId'], answer: listTeams },
  { call: 'POST /team', answer: registerTeam },
  { call: 'GET /team/:id', answer: (call) => ({ data: wrap(teamOf(call, call.id)) }) },
  { call: 'PUT /team/:id', answer: updateTeam },
];
