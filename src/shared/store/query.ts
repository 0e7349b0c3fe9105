import type { ActionReducerMapBuilder, Draft } from '@reduxjs/toolkit';
import { toFailure, type Failure } from '../http/failure';
import type { Read } from './thunks';

export interface Query<Data> {
  status: 'loading' | 'ready' | 'failed';
  /** The latest request. Answers to any other are ignored. */
  requestId: string;
  requestedAt: number;
  /** Stays in place while a refetch runs, and when one fails. */
  data?: Data;
  /** When the request behind a complete `data` began. */
  readAt?: number;
  error?: Failure;
}

/** One query for each argument that a read has been given. */
export type Queries<Data> = Partial<Record<string, Query<Data>>>;

export const queryKey = (arg: unknown): string => JSON.stringify({ arg });

/** Keeps the progress of a read in the queries that `locate` points to. */
export function trackQuery<State, Data, Arg>(
  builder: ActionReducerMapBuilder<State>,
  read: Read<Data, Arg>,
  locate: (state: State) => Queries<NoInfer<Data>>,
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
      if (query && query.readAt === undefined) query.data = payload.data as Data;
    })
    .addCase(read.fulfilled, (state, { meta, payload }) => {
      const query = awaiting(state, meta);
      if (!query) return;
      query.status = 'ready';
      query.data = payload;
      query.readAt = query.requestedAt;
    })
    .addCase(read.rejected, (state, { meta, payload, error }) => {
      const query = awaiting(state, meta);
      if (!query) return;
      query.status = 'failed';
      query.error = payload ?? toFailure(error);
    });
}
