import { useCallback, useEffect, useEffectEvent, useMemo } from 'react';
import type { Failure } from '../http/failure';
import { useRetryWithOthers } from './failedLoads';
import { useAppDispatch, useAppSelector } from './hooks';
import { queryKey, type Queries } from './query';
import { dataTime } from './records';
import type { RootState } from './rootReducer';
import type { Read } from './thunks';

/** Coming back to the tab refetches data older than this. */
const FRESH_MS = 30_000;

/** What a screen needs to draw a query. `LoadBoundary` takes one. */
export interface Load<Data> {
  data: Data | undefined;
  loading: boolean;
  error?: Failure;
  /** True while `data` is only the first pages, so that an empty selection from it proves nothing. */
  partial?: boolean;
  /** True for a list that stopped at the row limit. */
  truncated?: boolean;
  reload: () => void;
}

/** Runs a read on mount and whenever its argument or the unit changes. `arg` must be plain JSON. */
export function useLoad<Data, Arg>(
  read: Read<Data, Arg>,
  arg: NoInfer<Arg>,
  selectQueries: (state: RootState) => Queries<NoInfer<Data>>,
): Load<Data> & { arg: Arg; readAt: number } {
  const dispatch = useAppDispatch();
  const key = queryKey(arg);
  const stableArg = useMemo(() => (JSON.parse(key) as { arg: Arg }).arg, [key]);
  const epoch = useAppSelector((state) => state.scope.epoch);
  const query = useAppSelector((state) => selectQueries(state)[key]);

  // The cast settles a conditional type that TypeScript cannot resolve for a generic argument.
  const reload = useCallback(
    () => void dispatch(read(stableArg as Arg & undefined)),
    [dispatch, read, stableArg],
  );

  // Asks the store, not the last render: components that mount together share one request.
  const loadIfOlderThan = useEffectEvent((age: number) => {
    const current = dispatch((_, getState) => selectQueries(getState())[key]);
    const isFresh = current?.status === 'ready' && Date.now() - current.requestedAt < age;
    if (current?.status !== 'loading' && !isFresh) reload();
  });

  useEffect(() => {
    loadIfOlderThan(0);
    const catchUp = () => {
      if (!document.hidden) loadIfOlderThan(FRESH_MS);
    };
    window.addEventListener('online', catchUp);
    document.addEventListener('visibilitychange', catchUp);
    return () => {
      window.removeEventListener('online', catchUp);
      document.removeEventListener('visibilitychange', catchUp);
    };
  }, [key, epoch]);
  useRetryWithOthers(query?.status === 'failed', () => {
    // The load whose Retry was pressed is under way already.
    if (dispatch((_, getState) => selectQueries(getState())[key]?.status) === 'failed') reload();
  });

  return {
    data: query?.data,
    loading: !query || query.status === 'loading',
    error: query?.error,
    partial: query?.readAt === undefined,
    reload,
    arg: stableArg,
    readAt: dataTime(query),
  };
}
