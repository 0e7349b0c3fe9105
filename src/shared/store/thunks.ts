import {
  createAction,
  createAsyncThunk,
  type ActionCreatorWithPayload,
  type AsyncThunk,
  type UnknownAction,
} from '@reduxjs/toolkit';
import { createApi, type Api, type List } from '../http/api';
import { ApiError, toFailure, type Failure } from '../http/failure';
import type { AppDispatch, RootState } from './rootReducer';
import type { Toast } from './toasts';

/** What a scoped thunk adds to the `meta` of its last action. */
export interface Outcome {
  epoch: number;
  at: number;
  toast?: Toast;
}

interface Config {
  state: RootState;
  dispatch: AppDispatch;
  rejectValue: Failure;
  pendingMeta: { at: number };
  fulfilledMeta: Outcome;
  rejectedMeta: Outcome;
}

export interface Tools {
  /** Calls the backend as the unit that was active when the thunk began. */
  api: Api;
  /** The state when the thunk began, which a unit switch half-way cannot change. */
  state: RootState;
  /** Dispatches an action that the store ignores if the unit has changed since. */
  emit: (action: UnknownAction) => void;
  signal: AbortSignal;
}

function toolsFor(state: RootState, dispatch: AppDispatch, signal: AbortSignal): Tools {
  const { epoch, ...unit } = state.scope;
  const emit = (action: UnknownAction) => void dispatch({ ...action, meta: { epoch } });
  return { api: createApi(unit, signal), state, emit, signal };
}

const outcome = ({ scope }: RootState, toast?: Toast): Outcome => ({
  epoch: scope.epoch,
  at: Date.now(),
  toast,
});

const options = { getPendingMeta: () => ({ at: Date.now() }) };

interface ReadTools extends Tools {
  /** For a read of a list: pass it as `onPage`, and the first rows show while the rest load. */
  showPartial: (soFar: List<unknown>) => void;
}

interface PartialList<Arg> {
  arg: Arg;
  requestId: string;
  data: List<unknown>;
}

export type Read<Data, Arg> = AsyncThunk<Data, Arg, Config> & {
  partial: ActionCreatorWithPayload<PartialList<Arg>>;
};

/** A thunk that fetches. If the unit changes meanwhile, it stops and rejects as `cancelled`. */
export function createRead<Data, Arg>(
  type: string,
  read: (arg: Arg, tools: ReadTools) => Promise<Data>,
): Read<Data, Arg> {
  const partial = createAction<PartialList<Arg>>(`${type}/partial`);
  const thunk = createAsyncThunk<Data, Arg, Config>(
    type,
    async (arg, { getState, dispatch, signal, requestId, fulfillWithValue, rejectWithValue }) => {
      const tools = toolsFor(getState(), dispatch, signal);
      const stopIfStale = () => {
        if (getState().scope.epoch !== tools.state.scope.epoch) throw new ApiError('cancelled');
      };
      const showPartial = (data: List<unknown>) => {
        stopIfStale();
        tools.emit(partial({ arg, requestId, data }));
      };
      try {
        const data = await read(arg, { ...tools, showPartial });
        stopIfStale();
        return fulfillWithValue(data, outcome(tools.state));
      } catch (error) {
        return rejectWithValue(toFailure(error), outcome(tools.state));
      }
    },
    options,
  );
  return Object.assign(thunk, { partial });
}

interface Announcements<Arg> {
  /** The snackbar on success. Leave it out when the result is plain to see. */
  done?: string | ((arg: Arg) => string | undefined);
  /** Begins the snackbar on failure; the cause follows it. */
  failed: string;
}

/** A thunk for something the user asked to be done. Its outcome is announced even after a switch. */
export function createWrite<Result, Arg = void>(
  type: string,
  { done, failed }: Announcements<Arg>,
  write: (arg: Arg, tools: Tools) => Promise<Result>,
) {
  return createAsyncThunk<Result, Arg, Config>(
    type,
    async (arg, { getState, dispatch, signal, fulfillWithValue, rejectWithValue }) => {
      const tools = toolsFor(getState(), dispatch, signal);
      try {
        const result = await write(arg, tools);
        const message = typeof done === 'function' ? done(arg) : done;
        const toast = message ? ({ severity: 'success', message } as const) : undefined;
        return fulfillWithValue(result, outcome(tools.state, toast));
      } catch (error) {
        const failure = toFailure(error);
        const toast = { severity: 'error', message: `${failed}: ${failure.message}` } as const;
        return rejectWithValue(failure, outcome(tools.state, toast));
      }
    },
    options,
  );
}
