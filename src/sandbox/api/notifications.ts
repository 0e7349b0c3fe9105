import { randomUUID } from 'node:crypto';
import type { Notification } from '@/resources/notification/notification';
import { kind } from '../storage/database';
import { now, type World } from '../world';
import { pageOf, recordOf, requiredField, wrapped } from './call';
import type { Endpoint } from './endpoint';

const NOTIFICATION = kind<Notification>('notification');

export function notify({ db }: World, ouid: string, fields: Partial<Notification>): void {
  const identifier = randomUUID();
  const defaults = { status: 'OPEN', notifActionName: 'Acknowledge', createdDate: now() };
  db.put(NOTIFICATION, identifier, { ...defaults, ...fields, identifier }, [ouid]);
}

export const notificationEndpoints: Endpoint[] = [
  { call: 'GET /notification', answer: (call) => wrapped(pageOf(call, NOTIFICATION)) },
  {
    call: 'PUT /notification/:id',
    answer(call) {
      const notification = recordOf(call, NOTIFICATION);
      const status = requiredField({ ...(call.body.data as object) }, 'status');
      return { data: call.db.put(NOTIFICATION, call.id, { ...notification, status }) };
    },
  },
];
