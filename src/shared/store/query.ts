import type { ActionReducerMapBuilder, Draft } from '@reduxjs/toolkit';
import { toFailure, type Failure } from '../http/failure';
import { queryKey } from './queryKey';
import type { Read } from './thunks';

interface Query<Data> {
  /** `stopped`: the user left the list before its last page arrived. */
  status: 'loading' | 'ready' | 'failed' | 'stopped';
  /** The latest request. Answers to any other are ignored. */
  requestId: string;
  requestedAt: number;
  /** Stays in place while a refetch runs, and when one fails. */
  data?: Data;
  /** The start time of the request that returned the complete `data`. */
  readAt?: number;
  error?: Failure;
}

/** One query for each argument that a read has been given. */
export type Queries<Data> = Partial<Record<string, Query<Data>>>;

export const argumentOf = (key: string): unknown => (JSON.parse(key) as { arg: unknown }).arg;

/** The argument and start time of the request that a response belongs to. */
export interface Request<Arg> {
  arg: Arg;
  requestedAt: number;
}

/**
 * Adds reducer cases that track a read's status in the queries returned by `locate`. `receive` may
 * adjust a response before it is stored.
 */
export function trackQuery<State, Data, Arg>(
  builder: ActionReducerMapBuilder<State>,
  read: Read<Data, Arg>,
  locate: (state: State) => Queries<NoInfer<Data>>,
  receive: NoInfer<(state: State, data: Data, request: Request<Arg>) => Data | undefined> = (
    _,
    data,
  ) => data,
): void {
  const queriesIn = (state: Draft<State>) => locate(state as State);
  const awaiting = (state: Draft<State>, request: { arg: Arg; requestId: string }) => {
    const query = queriesIn(state)[queryKey(request.arg)];
    return query?.requestId === request.requestId ? query : undefined;
  };

  builder
    .addCase(read.pending, (state, { meta: { arg, requestId, at } }) => {
      const queries = queriesIn(state);
      const { data, readAt } = queries[queryKey(arg)] ?? {};
      queries[queryKey(arg)] = { status: 'loading', requestId, requestedAt: at, data, readAt };
    })
    .addCase(read.partial, (state, { payload }) => {
      const query = awaiting(state, payload);
      // The first pages of a refetch must not replace a whole list.
      if (!query || query.readAt !== undefined) return;
      const request = { arg: payload.arg, requestedAt: query.requestedAt };
      query.data = receive(state as State, payload.data as Data, request);
    })
    .addCase(read.fulfilled, (state, { meta, payload }) => {
      const query = awaiting(state, meta);
      if (!query) return;
      query.status = 'ready';
      query.data = receive(state as State, payload, {
        arg: meta.arg,
        requestedAt: query.requestedAt,
      });
      query.readAt = query.requestedAt;
    })
    .addCase(read.rejected, (state, { meta, payload, error }) => {
      const query = awaiting(state, meta);
      if (!query) return;
      const failure = payload ?? toFailure(error);
      query.status = failure.kind === 'cancelled' ? 'stopped' : 'failed';
      if (query.status === 'failed') query.error = failure;
    });
}
