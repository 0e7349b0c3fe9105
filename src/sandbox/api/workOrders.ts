import { randomUUID } from 'node:crypto';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { WORK } from '../records';
import { now } from '../world';
import { pageOf, requiredField, wrapped, type Call } from './call';
import type { Endpoint } from './endpoint';
import { applicantOf, fileRequest, WORK_ORDER } from './fundingRequests';
import { badRequest, forbidden } from './refusal';
import { earlierRegistration, registerUnit } from './registration';

function placeFundingRequest(call: Call, order: WorkOrder): WorkOrder {
  const business = applicantOf(call);
  if (order.clientOrg !== business.identifier) throw forbidden('clientOrg must be your own unit.');
  return fileRequest(call, business, order, call.caller.username).order;
}

const earlierFundingRequest = (call: Call, requestId: string): WorkOrder | undefined =>
  call.db.find(WORK_ORDER, { seenBy: applicantOf(call).identifier, where: { requestId } })[0];

const FUNDING = { place: placeFundingRequest, findEarlier: earlierFundingRequest };

const WORKFLOWS = new Map([
  ['BusinessRegistrationWorkorder', { place: registerUnit, findEarlier: earlierRegistration }],
  ['RequestLoanWorkorder', FUNDING],
  ['RequestInvestmentWorkorder', FUNDING],
]);

function workflowOf({ body }: Call) {
  for (const field of ['description', 'requestId', 'deadline']) requiredField(body, field);
  const workflow = WORKFLOWS.get(requiredField(body, 'type'));
  if (!workflow) throw badRequest('There is no such type of work order.');
  return workflow;
}

/** The backend answers this call with JSON inside a string. */
export function placeOrder(call: Call): string {
  const order = { ...call.body, identifier: randomUUID(), createdDate: now() };
  return JSON.stringify(workflowOf(call).place(call, order));
}

/** A `requestId` that has been seen gets its first order again. */
function placeOrderOnce(call: Call): string {
  const earlier = workflowOf(call).findEarlier(call, requiredField(call.body, 'requestId'));
  return earlier ? JSON.stringify(earlier) : placeOrder(call);
}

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
  { call: 'POST /workorder', answer: placeOrderOnce },
];
