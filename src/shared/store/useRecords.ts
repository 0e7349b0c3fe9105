import { useEffect, useMemo } from 'react';
import type { List } from '../http/api';
import { useAppSelector } from './hooks';
import { dataTime, REFETCH_DELAY_MS, withWrites, type Records } from './records';
import type { RootState } from './rootReducer';
import type { Read } from './thunks';
import { useLoad, type Load } from './useLoad';

type SelectRecords<Row> = (state: RootState) => Records<Row>;

function useRefetchAfterWrite(lastWriteAt: number | undefined, reload: () => void) {
  useEffect(() => {
    const wait = (lastWriteAt ?? 0) + REFETCH_DELAY_MS - Date.now();
    if (wait <= 0) return;
    const timer = setTimeout(reload, wait);
    return () => clearTimeout(timer);
  }, [lastWriteAt, reload]);
}

const always = () => true;

/**
 * Loads a list and keeps it true to this tab's writes. When the argument is a filter, `belongs`
 * says whether a written row passes it; define it outside the component.
 */
export function useList<Row, Arg>(
  read: Read<List<Row>, Arg>,
  filter: NoInfer<Arg>,
  selectRecords: SelectRecords<NoInfer<Row>>,
  belongs: NoInfer<(row: Row, filter: Arg) => boolean> = always,
): Load<Row[]> {
  const { data, arg, readAt, ...load } = useLoad(read, filter, (s) => selectRecords(s).lists);
  const { idKey, writes, lastWriteAt } = useAppSelector(selectRecords);
  useRefetchAfterWrite(lastWriteAt, load.reload);
  const rows = useMemo(
    () => data && withWrites(data.rows, readAt, { idKey, writes }, (row) => belongs(row, arg)),
    [data, readAt, idKey, writes, belongs, arg],
  );
  return { ...load, data: rows, truncated: data?.truncated };
}

/** The row as the most recently read list has it. */
function findListed<Row>({ lists, idKey }: Pick<Records<Row>, 'lists' | 'idKey'>, id: string) {
  for (const list of Object.values(lists).sort((a, b) => dataTime(b) - dataTime(a))) {
    const row = list?.data?.rows.find((candidate) => candidate[idKey] === id);
    if (row) return { row, readAt: dataTime(list) };
  }
  return undefined;
}

/** Loads one record. Until it arrives, its row in a list stands in, so details open at once. */
export function useRecord<Row>(
  read: Read<Row, string>,
  id: string,
  selectRecords: SelectRecords<Row>,
): Load<Row> {
  const { data, readAt, ...load } = useLoad(read, id, (state) => selectRecords(state).details);
  const { idKey, lists, writes, lastWriteAt } = useAppSelector(selectRecords);
  const isDeleted = writes[id]?.row === null;
  useRefetchAfterWrite(isDeleted ? undefined : lastWriteAt, load.reload);
  const record = useMemo(() => {
    const known = data ? { row: data, readAt } : findListed({ lists, idKey }, id);
    const rows = known ? [known.row] : [];
    const isThisOne = (row: Row) => row[idKey] === id;
    return withWrites(rows, known?.readAt ?? 0, { idKey, writes }, isThisOne)[0] ?? known?.row;
  }, [data, readAt, id, idKey, lists, writes]);
  return { ...load, data: record };
}
