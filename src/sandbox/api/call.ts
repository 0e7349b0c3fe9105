import { roleIn, type Grant } from '@/domain/policies';
import { parentOf, UNIT, type Unit } from '../records';
import type { Kind, Search } from '../storage/database';
import type { World } from '../world';
import { badRequest, forbidden, notFound } from './refusal';

export interface Caller {
  username: string;
  /** From the token, so a new policy counts only after a refresh. */
  grants: Grant[];
  teamGrants: Grant[];
}

/** One request to the API, from someone who is signed in. */
export interface Call extends World {
  caller: Caller;
  origin: string;
  headers: Headers;
  /** The path's `:id`, if it has one. */
  id: string;
  query: Partial<Record<string, string>>;
  body: Record<string, unknown>;
}

/** The unit in `x-ouid`, once the caller is known to hold at least `role` there. */
export function unitOf(call: Call, role: 'user' | 'admin' = 'user'): Unit {
  const ouid = call.headers.get('x-ouid');
  if (!ouid) throw badRequest('The x-ouid header is missing.');
  const unit = call.db.get(UNIT, ouid);
  const unitRole = roleIn(unit?.ouidChain ?? [ouid], call.caller.grants);
  if (!unitRole || (role === 'admin' && unitRole.role !== 'admin')) throw forbidden();
  if (!unit) throw notFound('Unit');
  return unit;
}

/** Stands among a record's viewers for the investors and incubators directly under a unit. */
export const investorsOf = (ouid: string) => `investors-of:${ouid}`;

/** Every name under which the calling unit may read. It may write only under its own. */
export function readersOf(unit: Unit): string[] {
  const parent = parentOf(unit);
  const isInvestor = unit.type === 'inv' || unit.type === 'inc';
  return parent && isInvestor ? [unit.identifier, investorsOf(parent)] : [unit.identifier];
}

/** A record that one of `viewers` may see: by default, the calling unit. */
export function recordOf<Row>(
  call: Call,
  of: Kind<Row>,
  id = call.id,
  viewers = [unitOf(call).identifier],
): Row {
  const row = call.db.get(of, id);
  if (row === undefined) throw notFound('Record');
  if (!call.db.viewersOf(of, id).some((viewer) => viewers.includes(viewer))) throw forbidden();
  return row;
}

/** The page of the calling unit's records that the call's cursor points to. */
export const pageOf = <Row>(call: Call, of: Kind<Row>, search: Search = {}) =>
  call.db.page(of, { seenBy: unitOf(call).identifier, ...search }, call.query.lastEvaluatedKey);

/** Wraps each row as `{data}`, as the backend does for some lists. */
export const wrapped = <Page extends { items: unknown[] }>(page: Page) => ({
  ...page,
  items: page.items.map((data) => ({ data })),
});

export function requiredField(source: Record<string, unknown>, field: string): string {
  const value = source[field];
  if (typeof value !== 'string' || !value.trim()) throw badRequest(`${field} is required.`);
  return value;
}
