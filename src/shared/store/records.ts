import {
  createAction,
  current,
  isDraft,
  type ActionReducerMapBuilder,
  type Draft,
} from '@reduxjs/toolkit';
import { dequal } from 'dequal';
import type { List } from '@/shared/http/api';
import { ApiError, toFailure } from '@/shared/http/failure';
import { argumentOf, trackQuery, type Queries, type Request } from './query';
import { queryKey } from './queryKey';
import type { RootState } from './rootReducer';
import type { Read } from './thunks';

// When reads and writes disagree, the newer one wins. A read is dated from when it began. A write
// is dated two seconds after it, since the backend may return the old record until then. So a write
// patches its row in every list and detail, and the patch is reapplied to any older response. The
// first newer read replaces it, whatever that read returns, and the patch is dropped.

/** The backend can answer with the old record for about a second after a write. */
export const SETTLE_MS = 2_000;

export interface Patch<Row> {
  /** Null for a deleted row. */
  row: Row | null;
  /** A read that began before this cannot undo the patch. */
  validFrom: number;
  /** When this tab wrote it. Absent for a record that was only read. */
  writtenAt?: number;
}

export interface Records<Row, Rows extends List<Row> = List<Row>> {
  lists: Queries<Rows>;
  details: Queries<Row>;
  /** Keyed by row id. Kept only while an older response may still arrive. */
  patches: Partial<Record<string, Patch<Row>>>;
  lastWriteAt?: number;
}

interface Options<Row, Filter> {
  /** The slice's name. */
  name: string;
  selectId: (row: Row) => string;
  /** Whether a row passes the filter that a list was read with. */
  belongs?: (row: Row, filter: Filter) => boolean;
}

export type RecordsAdapter<Row> = Pick<
  ReturnType<typeof createRecordsAdapter<Row>>,
  'name' | 'selectId' | 'select' | 'saved' | 'fetched' | 'deleted' | 'changed'
>;

/** Unwraps an Immer draft. Otherwise Immer would create a proxy for each of up to 20,000 rows. */
const plain = <Value>(value: Value): Value =>
  isDraft(value) ? current(value as Draft<Value>) : value;

/** Like `createEntityAdapter`: the state, actions and reducer cases for a backend resource. */
export function createRecordsAdapter<Row, Filter = void>(options: Options<Row, Filter>) {
  const { name, selectId, belongs = () => true } = options;
  const initialState: Records<Row> = { lists: {}, details: {}, patches: {} };

  const patched = createAction<{ id: string; patch: Patch<Row> }>(`${name}/patched`);
  const changed = createAction(`${name}/changed`, () => ({ payload: Date.now() }));

  function written(id: string, row: Row | null) {
    const writtenAt = Date.now();
    return patched({ id, patch: { row, validFrom: writtenAt + SETTLE_MS, writtenAt } });
  }

  /** `rows` with one of them replaced, removed or put first. The same array if nothing changes. */
  function withPatch(
    rows: Row[],
    id: string,
    { row, writtenAt }: Patch<Row>,
    filter: Filter,
  ): Row[] {
    const index = rows.findIndex((listed) => selectId(listed) === id);
    const isListed = row !== null && belongs(row, filter);
    // Only writes add rows. A record fetched by id may be one that the list would not return.
    if (index < 0) return isListed && writtenAt ? [row, ...rows] : rows;
    if (!isListed) return rows.filter((_, place) => place !== index);
    const merged = { ...rows[index], ...row };
    return dequal(merged, rows[index])
      ? rows
      : rows.map((old, place) => (place === index ? merged : old));
  }

  function applyPatch(state: Records<Row>, id: string, incoming: Patch<Row>) {
    const known = plain(state.patches[id]);
    const patch = known && known.validFrom > incoming.validFrom ? known : incoming;
    const { row, validFrom } = patch;
    state.patches[id] = patch;

    for (const [key, list] of Object.entries(state.lists)) {
      if (!list?.data || (list.readAt ?? 0) > validFrom) continue;
      const before = plain(list.data).rows;
      const after = withPatch(before, id, patch, argumentOf(key) as Filter);
      if (after !== before) list.data.rows = after;
    }

    const detail = (state.details[queryKey(id)] ??= {
      status: 'ready',
      requestId: '',
      requestedAt: 0,
    });
    if (!dequal(plain(detail.data), row)) detail.data = row ?? undefined;
    detail.error = row ? undefined : toFailure(new ApiError('notFound'));
  }

  /** Drops patches that are older than every pending read, since no response can need them. */
  function forgetSettled(state: Records<Row>, now: number) {
    const queries = [...Object.values(state.lists), ...Object.values(state.details)];
    const oldest = queries.reduce(
      (time, query) => (query?.status === 'loading' ? Math.min(time, query.requestedAt) : time),
      now,
    );
    const kept = Object.entries(state.patches).filter(
      ([, patch]) => patch && patch.validFrom > oldest,
    );
    state.patches = Object.fromEntries(kept);
  }

  /** A create that two tabs sent at once is listed twice, under the id that they share. */
  function withoutRepeats(rows: Row[]): Row[] {
    const seen = new Set<string>();
    return rows.filter((row) => {
      const id = selectId(row);
      return !id || (!seen.has(id) && seen.add(id));
    });
  }

  /** Applies to a list response every patch that is newer than its request. */
  function receiveList<Rows extends List<Row>>(
    state: Records<Row>,
    list: Rows,
    request: Request<Filter>,
  ): Rows {
    let rows = withoutRepeats(list.rows);
    for (const [id, patch] of Object.entries(plain(state.patches))) {
      if (patch && patch.validFrom > request.requestedAt)
        rows = withPatch(rows, id, patch, request.arg);
    }
    return { ...list, rows };
  }

  function trackRecord(builder: ActionReducerMapBuilder<Records<Row>>, read: Read<Row, string>) {
    trackQuery(
      builder,
      read,
      (state) => state.details,
      (state, row, { arg: id, requestedAt }) => {
        applyPatch(state, id, { row, validFrom: requestedAt });
        return state.details[queryKey(id)]?.data;
      },
    );
  }

  /** Adds the cases of a resource's reads and writes. Call it after the slice's own cases. */
  function addCases<State extends Records<Row>, Rows extends List<Row>>(
    stateBuilder: ActionReducerMapBuilder<State>,
    fetchList: Read<Rows, Filter>,
    fetchOne?: Read<Row, string>,
  ) {
    const builder = stateBuilder as unknown as ActionReducerMapBuilder<Records<Row>>;
    trackQuery(builder, fetchList, (state) => state.lists as Queries<Rows>, receiveList);
    if (fetchOne) trackRecord(builder, fetchOne);
    builder
      .addCase(patched, (state, { payload: { id, patch } }) => {
        applyPatch(state as Records<Row>, id, patch);
        state.lastWriteAt = patch.writtenAt ?? state.lastWriteAt;
      })
      .addCase(changed, (state, { payload }) => {
        state.lastWriteAt = payload;
      })
      .addMatcher(fetchList.fulfilled.match, (state, { meta }) =>
        forgetSettled(state as Records<Row>, meta.at),
      );
    if (!fetchOne) return;
    builder
      .addMatcher(fetchOne.rejected.match, (draft, { meta: { arg: id, requestId }, payload }) => {
        const state = draft as Records<Row>;
        const detail = state.details[queryKey(id)];
        if (payload?.kind !== 'notFound' || detail?.requestId !== requestId) return;
        applyPatch(state, id, { row: null, validFrom: detail.requestedAt });
      })
      .addMatcher(fetchOne.fulfilled.match, (state, { meta }) =>
        forgetSettled(state as Records<Row>, meta.at),
      );
  }

  return {
    name,
    selectId,
    initialState,
    /** A lazily injected slice has no state until the next action. */
    select: (state: RootState) =>
      (Reflect.get(state, name) as Records<Row> | undefined) ?? initialState,
    saved: (row: Row) => written(selectId(row), row),
    deleted: (id: string) => written(id, null),
    /** Stores a record that was fetched during a write. `readAt` is when that fetch began. */
    fetched: (row: Row, readAt: number) =>
      patched({ id: selectId(row), patch: { row, validFrom: readAt } }),
    /** For a write whose response does not identify the row that it created. */
    changed,
    receiveList,
    addCases,
  };
}
