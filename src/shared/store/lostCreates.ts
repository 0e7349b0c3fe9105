import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { slices } from './rootReducer';

/** A create request that was sent but got no response. */
export interface LostCreate {
  fields: object;
  /** When it was sent, and when it failed. */
  sentAt: number;
  failedAt: number;
  /** Ids of matching records that existed before the request was sent. */
  lookalikeIds: string[];
}

type LostCreates = Partial<Record<string, LostCreate[]>>;

declare module './rootReducer' {
  interface Slices {
    lostCreates: LostCreates;
  }
}

const initialState: LostCreates = {};

const slice = createSlice({
  name: 'lostCreates',
  initialState,
  reducers: {
    answerLost(state, { payload }: PayloadAction<{ key: string; attempt: LostCreate }>) {
      (state[payload.key] ??= []).push(payload.attempt);
    },
    createSettled(state, { payload: key }: PayloadAction<string>) {
      state[key] = undefined;
    },
  },
}).injectInto(slices);

export const { answerLost, createSettled } = slice.actions;
export const selectLostCreates = slice.selectSlice;
