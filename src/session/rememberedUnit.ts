import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import * as z from 'zod/mini';
import { defineEntry } from '@/shared/storage/entries';
import { slices, type AppThunk, type RootState } from '@/shared/store/rootReducer';
import { chainRecalled } from '@/shared/store/scope';
import { selectSession } from './sessionSlice';
import type { ConfigItem } from './unitRecords';

const isObject = (value: unknown) => typeof value === 'object' && value !== null;

const schema = z.object({
  chain: z.array(z.string()),
  name: z.nullish(z.string()),
  type: z.nullish(z.string()),
  configs: z.array(z.custom<ConfigItem>(isObject)),
});

/** What a page needs in order to ask for its data, as it was when the user last entered the unit. */
export type RememberedUnit = z.output<typeof schema>;

const entry = defineEntry('unit', 1, schema);

declare module '@/shared/store/rootReducer' {
  interface Slices {
    rememberedUnit: { unit?: RememberedUnit };
  }
}

const initialState: { unit?: RememberedUnit } = {};

const slice = createSlice({
  name: 'rememberedUnit',
  initialState,
  reducers: { recalled: (_, { payload: unit }: PayloadAction<RememberedUnit>) => ({ unit }) },
}).injectInto(slices);

export const selectRememberedUnit = (state: RootState) => slice.selectSlice(state).unit;

const ownerIn = (state: RootState) => ({
  username: selectSession(state).user?.username ?? '',
  ouid: state.scope.ouid ?? '',
});

export const rememberUnit = (state: RootState, unit: RememberedUnit) =>
  entry.write(ownerIn(state), unit);

export const forgetUnit = (state: RootState): void => entry.remove(ownerIn(state));

/** Puts what is remembered of the active unit, if anything, in the store. */
export const recallUnit = (): AppThunk => (dispatch, getState) => {
  const unit = entry.read(ownerIn(getState()));
  if (!unit) return;
  dispatch(chainRecalled(unit.chain));
  dispatch(slice.actions.recalled(unit));
};
