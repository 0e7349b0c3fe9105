import type { Tag } from '@/resources/tag/tag';
import { kind } from '../storage/database';
import { now, type World } from '../world';
import { pageOf, requiredField, unitOf, wrapped, type Call } from './call';
import type { Endpoint } from './endpoint';
import { badRequest } from './refusal';

/** Keyed `{ouid}/{identifier}`, so a project and a sprint cannot share a name. */
const TAG = kind<Tag>('tag');

export const saveTag = ({ db }: World, ouid: string, tag: Tag) =>
  db.put(TAG, `${ouid}/${tag.identifier}`, tag, [ouid]);

function createTag(call: Call): Tag {
  const { db, body, caller } = call;
  const ouid = unitOf(call).identifier;
  const identifier = requiredField(body, 'identifier');
  const type = requiredField(body, 'type');
  if (type !== 'primaryTag' && type !== 'secondaryTag') {
    throw badRequest('type must be primaryTag or secondaryTag.');
  }
  if (db.get(TAG, `${ouid}/${identifier}`)) throw badRequest(`${identifier} already exists.`);
  const status = requiredField(body, 'status');
  const created = { createdBy: caller.username, createdDate: now() };
  return saveTag(call, ouid, { identifier, type, status, ...created });
}

export const tagEndpoints: Endpoint[] = [
  {
    call: 'GET /tag',
    query: ['status', 'type'],
    answer: (call) =>
      wrapped(pageOf(call, TAG, { where: { status: call.query.status, type: call.query.type } })),
  },
  { call: 'POST /tag', answer: createTag },
];
