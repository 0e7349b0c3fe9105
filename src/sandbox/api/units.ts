import { randomBytes } from 'node:crypto';
import { unitIdOf } from '@/domain/unitId';
import { parentOf, saveConfig, saveUnit, UNIT, type Unit } from '../records';
import { standardConfigs } from '../standardConfigs';
import { kind } from '../storage/database';
import { now, ROOT_UNIT } from '../world';
import { pageOf, recordOf, requiredField, unitOf, type Call } from './call';
import type { Endpoint } from './endpoint';
import { badRequest, forbidden } from './refusal';

export const ORG_PLAN = kind<object>('orgPlan');

const wrap = ({ markedForDeletion, ...data }: Unit) => ({
  data,
  markedForDeletion: markedForDeletion ?? false,
});

/** With `orgType`, every such unit below the parent. Without, only its children. */
function listUnits(call: Call) {
  const { parentOuId, orgType } = call.query;
  const seenBy = parentOuId && recordOf(call, UNIT, parentOuId).identifier;
  const page = pageOf(call, UNIT, { ...(seenBy && { seenBy }), where: { type: orgType } });
  const isListed = (unit: Unit) =>
    !parentOuId || (orgType ? unit.identifier !== parentOuId : parentOf(unit) === parentOuId);
  return { ...page, items: page.items.filter(isListed).map(wrap) };
}

/** A branch has no type, and an id of the backend's making. */
function createBranch(call: Call) {
  const parent = unitOf(call, 'admin');
  const name = requiredField(call.body, 'name');
  const identifier = `${unitIdOf(name).replace(/^-|-$/g, '') || 'unit'}-${randomBytes(3).toString('hex')}`;
  const created = { createdBy: call.caller.username, createdDate: now(), lastModifiedDate: now() };
  for (const item of standardConfigs()) saveConfig(call, identifier, { ...item, ...created });
  const description = call.body.description as string | undefined;
  const ouidChain = [...parent.ouidChain, identifier];
  return wrap(
    saveUnit(call, { identifier, name, description, entityType: 'orgunit', ouidChain, ...created }),
  );
}

const unitToChange = (call: Call) =>
  recordOf(call, UNIT, call.id, [unitOf(call, 'admin').identifier]);

/** The rest of a unit cannot be edited. A field that the client leaves out is lost. */
function updateUnit(call: Call) {
  const { description, emailId, mobile, GSTNumber } = call.body as Partial<Unit>;
  const edited = { description, emailId, mobile, GSTNumber, lastModifiedDate: now() };
  return wrap(saveUnit(call, { ...unitToChange(call), ...edited }));
}

/** Moves a business or an investor, and every unit below it, under a channel partner. */
function mapPartner(call: Call) {
  const { identifier, type } = unitToChange(call);
  if (unitOf(call).identifier !== ROOT_UNIT) throw forbidden();
  const partner = recordOf(call, UNIT, requiredField(call.query, 'updateOuChainWith'));
  if (partner.type !== 'cp' || (type !== 'biz' && type !== 'inv')) {
    throw badRequest(
      'Only a business or an investor can be mapped, and only to a channel partner.',
    );
  }
  for (const unit of call.db.find(UNIT, { seenBy: identifier })) {
    const below = unit.ouidChain.slice(unit.ouidChain.indexOf(identifier));
    saveUnit(call, { ...unit, ouidChain: [...partner.ouidChain, ...below] });
  }
}

export const unitEndpoints: Endpoint[] = [
  { call: 'GET /orgunit', query: ['parentOuId', 'orgType'], answer: listUnits },
  { call: 'GET /orgunit/:id', answer: (call) => ({ data: wrap(recordOf(call, UNIT)) }) },
  { call: 'POST /orgunit', query: ['publishToApiTopic'], answer: createBranch },
  { call: 'POST /orgunit/:id', query: ['updateOuChainWith'], answer: mapPartner },
  { call: 'PUT /orgunit/:id', answer: updateUnit },
  {
    call: 'DELETE /orgunit/:id',
    query: ['publishToApiTopic'],
    answer: (call) => wrap(saveUnit(call, { ...unitToChange(call), markedForDeletion: true })),
  },
  { call: 'GET /orgplan/:id', answer: (call) => ({ data: recordOf(call, ORG_PLAN) }) },
];
