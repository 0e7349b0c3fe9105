import { randomUUID } from 'node:crypto';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { WORK } from '../records';
import { now } from '../world';
import { pageOf, requiredField, wrapped, type Call } from './call';
import type { Endpoint } from './endpoint';
import { applicantOf, fileRequest, WORK_ORDER } from './fundingRequests';
import { badRequest, forbidden } from './refusal';
import { registerUnit } from './registration';

function placeFundingRequest(call: Call, order: WorkOrder): WorkOrder {
  const business = applicantOf(call);
  if (order.clientOrg !== business.identifier) throw forbidden('clientOrg must be your own unit.');

  const where = { requestId: order.requestId ?? '' };
  const [earlier] = call.db.find(WORK_ORDER, { seenBy: business.identifier, where });
  return earlier ?? fileRequest(call, business, order, call.caller.username).order;
}

/** Each returns the first order again for a `requestId` that it has seen. */
const WORKFLOWS = new Map([
  ['BusinessRegistrationWorkorder', registerUnit],
  ['RequestLoanWorkorder', placeFundingRequest],
  ['RequestInvestmentWorkorder', placeFundingRequest],
]);

export const workOrderEndpoints: Endpoint[] = [
  {
    call: 'GET /workorder',
    query: ['type'],
    answer(call) {
      const page = pageOf(call, WORK_ORDER, { where: { type: requiredField(call.query, 'type') } });
      const items = page.items.map((order) => {
        const { status, chosenAction } = call.db.get(WORK, order.identifier) ?? {};
        return { ...order, status, chosenAction };
      });
      return wrapped({ ...page, items });
    },
  },
  {
    call: 'POST /workorder',
    answer(call) {
      for (const field of ['description', 'requestId', 'deadline']) requiredField(call.body, field);
      const place = WORKFLOWS.get(requiredField(call.body, 'type'));
      if (!place) throw badRequest('There is no such type of work order.');
      const order = place(call, { ...call.body, identifier: randomUUID(), createdDate: now() });
      // The backend answers this call with JSON inside a string.
      return JSON.stringify(order);
    },
  },
];
