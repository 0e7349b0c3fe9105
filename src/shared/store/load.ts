import { ApiError, toFailure, type Failure } from '@/shared/http/failure';

/** What a screen needs to render a query. Pass it to `LoadBoundary`. */
export interface Load<Data> {
  data: Data | undefined;
  /** True until all the data has arrived or the request has failed. False during a refresh. */
  loading: boolean;
  error?: Failure;
  /** True while `data` is only the first pages. */
  partial?: boolean;
  /** True for a list that stopped at its row limit. */
  truncated?: boolean;
  reload: () => void;
}

/** A `Load` of `rows` taken from another. If empty while pages remain, it is still loading. */
export const deriveLoad = <Row>(load: Load<unknown>, rows: Row[] | undefined): Load<Row[]> => ({
  ...load,
  data: load.partial && rows?.length === 0 ? undefined : rows,
});

/** A `Load` of `data` made from several. One Retry repeats every load that has failed. */
export const combineLoads = <Data>(
  [main, ...others]: [Load<unknown>, ...Load<unknown>[]],
  data: Data | undefined,
): Load<Data> => ({
  ...main,
  data,
  loading: main.loading || others.some(({ loading }) => loading),
  partial: main.partial || others.some(({ partial }) => partial),
  error: main.error ?? others.find(({ error }) => error)?.error,
});

/** A `Load` of one `row` from a list. It is "not found" only once the whole list has loaded. */
export function deriveRecord<Row>(load: Load<unknown>, row: Row | undefined): Load<Row> {
  const isMissing = row === undefined && load.data !== undefined && !load.partial;
  return {
    ...load,
    data: row,
    error: isMissing ? toFailure(new ApiError('notFound')) : load.error,
  };
}
