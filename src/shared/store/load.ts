import { ApiError, toFailure, type Failure } from '@/shared/http/failure';

/** What a screen needs to draw a query. `LoadBoundary` takes one. */
export interface Load<Data> {
  data: Data | undefined;
  /** True until there is a whole answer or a failure. A refresh does not count. */
  loading: boolean;
  error?: Failure;
  /** True while `data` is only the first pages. */
  partial?: boolean;
  /** True for a list that stopped at its row limit. */
  truncated?: boolean;
  reload: () => void;
}

/** A load of `rows` picked from another. None among the first pages means "still loading". */
export const deriveLoad = <Row>(load: Load<unknown>, rows: Row[] | undefined): Load<Row[]> => ({
  ...load,
  data: load.partial && rows?.length === 0 ? undefined : rows,
});

/** A load of one `row` picked from a list. It is missing only once the whole list has come. */
export function deriveRecord<Row>(load: Load<unknown>, row: Row | undefined): Load<Row> {
  const isMissing = row === undefined && load.data !== undefined && !load.partial;
  return {
    ...load,
    data: row,
    error: isMissing ? toFailure(new ApiError('notFound')) : load.error,
  };
}
