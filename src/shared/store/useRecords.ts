import { useEffect, useMemo } from 'react';
import type { List } from '../http/api';
import { useAppSelector } from './hooks';
import type { Load } from './load';
import type { Queries } from './query';
import { SETTLE_MS, type RecordsAdapter } from './records';
import type { Read } from './thunks';
import { isCheap, useLoad } from './useLoad';

function useRefetchAfterWrite(lastWriteAt: number | undefined, reload: () => void) {
  useEffect(() => {
    const wait = (lastWriteAt ?? 0) + SETTLE_MS - Date.now();
    if (wait <= 0) return;
    // Adds 10 ms, since a timer can fire slightly early.
    const timer = setTimeout(reload, wait + 10);
    return () => clearTimeout(timer);
  }, [lastWriteAt, reload]);
}

/** Loads a list. After a write, a short list is refetched; a long one keeps its patched row. */
export function useList<Row, Filter, Rows extends List<Row>>(
  records: RecordsAdapter<Row>,
  read: Read<Rows, Filter>,
  filter: NoInfer<Filter>,
): Load<Row[]> {
  const { data, ...load } = useLoad(
    read,
    filter,
    (state) => records.select(state).lists as Queries<Rows>,
  );
  const lastWriteAt = useAppSelector((state) => records.select(state).lastWriteAt);
  useRefetchAfterWrite(isCheap(data) ? lastWriteAt : undefined, load.reload);
  return { ...load, data: data?.rows, truncated: data?.truncated };
}

/** The row as the most recently read list has it. */
function findListed<Row>(lists: Queries<List<Row>>, isIt: (row: Row) => boolean) {
  const newestFirst = Object.values(lists).sort(
    (a, b) => (b?.requestedAt ?? 0) - (a?.requestedAt ?? 0),
  );
  for (const list of newestFirst) {
    const row = list?.data?.rows.find(isIt);
    if (row) return row;
  }
  return undefined;
}

/** Loads one record. Until it arrives, returns its row from a list, so details open at once. */
export function useRecord<Row>(
  records: RecordsAdapter<Row>,
  read: Read<Row, string>,
  id: string,
): Load<Row> {
  const load = useLoad(read, id, (state) => records.select(state).details);
  const { lists, lastWriteAt } = useAppSelector(records.select);
  useRefetchAfterWrite(load.data && lastWriteAt, load.reload);

  const data = useMemo(
    () => load.data ?? findListed(lists, (row) => records.selectId(row) === id),
    [load.data, lists, records, id],
  );
  return { ...load, data };
}
