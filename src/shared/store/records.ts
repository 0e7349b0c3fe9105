import type { List } from '../http/api';
import type { Queries, Query } from './query';

/** The backend can answer with the old record for about a second after a write. */
export const REFETCH_DELAY_MS = 2_000;

/** A write outranks any read begun before it, or this long after: that covers its own refetch. */
const WRITE_OUTRANKS_MS = 5_000;

interface Write<Row> {
  at: number;
  /** Null for a deleted row. */
  row: Row | null;
}

/**
 * The state of a resource: what was read, and what this tab has written since. Screens see the
 * reads with the writes laid over them, so no late or stale answer can undo a save.
 */
export interface Records<Row> {
  idKey: keyof Row & string;
  lists: Queries<List<Row>>;
  details: Queries<Row>;
  writes: Record<string, Write<Row>>;
  lastWriteAt?: number;
}

export const emptyRecords = <Row>(idKey: keyof Row & string): Records<Row> => ({
  idKey,
  lists: {},
  details: {},
  writes: {},
});

export function recordSaved<Row>(records: Records<Row>, row: NoInfer<Row>, at: number): void {
  records.writes[String(row[records.idKey])] = { row, at };
  records.lastWriteAt = at;
}

export function recordDeleted<Row>(records: Records<Row>, id: string, at: number): void {
  records.writes[id] = { row: null, at };
  records.lastWriteAt = at;
}

/** When the request began that a query's data came from, be it whole or only the first pages. */
export const dataTime = (query?: Query<unknown>): number =>
  query?.readAt ?? query?.requestedAt ?? 0;

type Writes<Row> = Pick<Records<Row>, 'idKey' | 'writes'>;

/** `rows` as they stand after the writes that outrank them. New rows come first. */
export function withWrites<Row>(
  rows: Row[],
  readAt: number,
  { idKey, writes }: Writes<Row>,
  belongs: (row: Row) => boolean,
): Row[] {
  const recent = new Map(
    Object.entries(writes).filter(([, { at }]) => readAt < at + WRITE_OUTRANKS_MS),
  );
  if (recent.size === 0) return rows;

  const patched = rows.flatMap((row) => {
    const id = String(row[idKey]);
    const write = recent.get(id);
    if (!write) return [row];
    recent.delete(id);
    const merged = write.row && { ...row, ...write.row };
    return merged && belongs(merged) ? [merged] : [];
  });
  const added = [...recent.values()].flatMap(({ row }) => (row && belongs(row) ? [row] : []));
  return [...added.reverse(), ...patched];
}
