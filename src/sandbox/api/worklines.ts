import { randomUUID } from 'node:crypto';
import type { Comment } from '@/resources/workline/comment';
import { WORK } from '../records';
import { kind } from '../storage/database';
import { now } from '../world';
import { pageOf, recordOf, requiredField, wrapped } from './call';
import type { Endpoint } from './endpoint';
import { forbidden } from './refusal';

export const WORKLINE = kind<Comment>('workline');

export const worklineEndpoints: Endpoint[] = [
  {
    call: 'GET /workline',
    query: ['workId', 'type'],
    answer(call) {
      const { identifier: workId } = recordOf(call, WORK, requiredField(call.query, 'workId'));
      return wrapped(pageOf(call, WORKLINE, { where: { workId, type: call.query.type } }));
    },
  },
  {
    call: 'POST /workline',
    answer(call) {
      const { db, body, caller } = call;
      const { identifier: workId } = recordOf(call, WORK, requiredField(body, 'workId'));
      const line = {
        identifier: randomUUID(),
        workId,
        type: requiredField(body, 'type'),
        comment: requiredField(body, 'comment'),
        createdBy: caller.username,
        createdDate: now(),
      };
      return db.put(WORKLINE, line.identifier, line, db.viewersOf(WORK, workId));
    },
  },
  {
    call: 'PUT /workline/:id',
    answer(call) {
      const line = recordOf(call, WORKLINE);
      if (line.createdBy !== call.caller.username)
        throw forbidden('Only its author can edit this.');
      const comment = requiredField(call.body, 'comment');
      return call.db.put(WORKLINE, call.id, { ...line, comment });
    },
  },
];
