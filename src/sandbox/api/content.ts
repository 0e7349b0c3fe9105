// Posts, categories and courses belong to the platform root. Anyone signed in may read them.
import { randomUUID } from 'node:crypto';
import type { Kind } from '../storage/database';
import { now, ROOT_UNIT } from '../world';
import { requiredField, unitOf, type Call } from './call';
import { badRequest, forbidden, notFound } from './refusal';

function requireCurator(call: Call): void {
  if (unitOf(call, 'admin').identifier !== ROOT_UNIT) throw forbidden();
}

export function requireRootInQuery({ query }: Call): void {
  if (requiredField(query, 'ouid') !== ROOT_UNIT) throw badRequest('That unit has no content.');
}

export function contentOf<Row>({ db, id }: Call, of: Kind<Row>, identifier = id): Row {
  const row = db.get(of, identifier);
  if (row === undefined) throw notFound('Record');
  return row;
}

export function createContent<Row>(call: Call, of: Kind<Row>, required: string[]): Row {
  requireCurator(call);
  for (const field of required) requiredField(call.body, field);
  const identifier = randomUUID();
  const row = { ...call.body, identifier, createdDate: now(), lastModifiedDate: now() };
  return call.db.put(of, identifier, row as Row, [ROOT_UNIT]);
}

/** The body replaces the record, so a field that the client leaves out is lost. */
export function replaceContent<Row>(call: Call, of: Kind<Row>, required: string[]): Row {
  requireCurator(call);
  for (const field of required) requiredField(call.body, field);
  const { createdDate } = contentOf(call, of) as { createdDate?: string };
  const row = { ...call.body, identifier: call.id, createdDate, lastModifiedDate: now() };
  return call.db.put(of, call.id, row as Row);
}

export function deleteContent(call: Call, of: Kind<unknown>): void {
  requireCurator(call);
  contentOf(call, of);
  call.db.remove(of, call.id);
}
