import { randomUUID } from 'node:crypto';
import type { WorkItem } from '@/resources/work/workItem';
import { parentOf, WORK } from '../records';
import { now } from '../world';
import {
  investorsOf,
  pageOf,
  readersOf,
  recordOf,
  requiredField,
  unitOf,
  wrapped,
  type Call,
} from './call';
import { DOCUMENT } from './documents';
import type { Endpoint } from './endpoint';
import { badRequest, forbidden } from './refusal';
import { teamOf } from './teams';
import { announceChange } from './workEvents';
import { WORKLINE } from './worklines';

const STATUSES = ['OPEN', 'ASSIGNED', 'INPROGRESS', 'CLOSED', 'DONE', 'CANCELLED'];

const INDEXED = ['type', 'status', 'teamId', 'username', 'parentOuId'];

/** The backend has an index for each of these, and for nothing else. Tags go with any of them. */
const COMBINATIONS = [
  'type',
  'type status',
  'type teamId',
  'type status username',
  'type status teamId',
  'type status teamId username',
  'type parentOuId',
  'type status parentOuId',
];

function checkStatus(status: unknown): void {
  if (typeof status !== 'string' || !STATUSES.includes(status)) {
    throw badRequest(`status must be one of ${STATUSES.join(', ')}.`);
  }
}

function listWork(call: Call) {
  const { type, status, teamId, username, primaryTag, secondaryTag, parentOuId } = call.query;
  const used = INDEXED.filter((name) => name in call.query).join(' ');
  if (!COMBINATIONS.includes(used)) throw badRequest(`Work cannot be listed by "${used}".`);
  if (status !== undefined) checkStatus(status);

  const where = { type, status, teamId, username, primaryTag, secondaryTag };
  if (parentOuId === undefined) return wrapped(pageOf(call, WORK, { where }));

  const unit = unitOf(call);
  const seenBy = investorsOf(parentOuId);
  if (parentOuId !== parentOf(unit) || !readersOf(unit).includes(seenBy)) throw forbidden();
  return wrapped(pageOf(call, WORK, { where, seenBy }));
}

function createWork(call: Call) {
  const { db, body, caller } = call;
  const ouid = unitOf(call).identifier;
  checkStatus(body.status);
  if (body.teamId) teamOf(call, requiredField(body, 'teamId'));
  const identifier = randomUUID();
  const item = {
    ...body,
    identifier,
    type: requiredField(body, 'type'),
    // Only a work order makes a request in another unit's name.
    clientOrg: undefined,
    createdBy: caller.username,
    createdDate: now(),
  };
  db.put(WORK, identifier, item, [ouid]);
  announceChange(call, undefined, item);
  return { identifier };
}

/** Its comments and attachments go with it. */
function deleteWork(call: Call): void {
  const { db } = call;
  const { identifier: workId, clientOrg } = recordOf(call, WORK);
  if (clientOrg) throw forbidden('A business’s request cannot be deleted.');
  for (const of of [WORKLINE, DOCUMENT]) {
    const rows = db.find<{ identifier: string }>(of, { where: { workId } });
    for (const { identifier } of rows) db.remove(of, identifier);
  }
  db.remove(WORK, workId);
}

/** The body replaces the record, so a field that the client leaves out is lost. */
function updateWork(call: Call): WorkItem {
  const before = recordOf(call, WORK);
  checkStatus(call.body.status);
  const { identifier, type, clientOrg, createdBy, createdDate } = before;
  const item = { ...call.body, identifier, type, clientOrg, createdBy, createdDate };
  call.db.put(WORK, identifier, item);
  announceChange(call, before, item);
  return item;
}

export const workEndpoints: Endpoint[] = [
  { call: 'GET /work', query: [...INDEXED, 'primaryTag', 'secondaryTag'], answer: listWork },
  {
    call: 'GET /work/:id',
    answer: (call) => ({ data: recordOf(call, WORK, call.id, readersOf(unitOf(call))) }),
  },
  { call: 'POST /work', query: ['publishToApiTopic'], answer: createWork },
  { call: 'PUT /work/:id', query: ['publishToApiTopic'], answer: updateWork },
  { call: 'DELETE /work/:id', query: ['publishToApiTopic'], answer: deleteWork },
];
