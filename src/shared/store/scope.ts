import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

interface Scope {
  /** Incremented on every unit switch and logout. Work begun in an older epoch is stale. */
  epoch: number;
  ouid: string | null;
  chain: string[];
  /** True while the chain is only remembered, and the unit may still refuse the user. */
  isUnconfirmed?: boolean;
}

const initialState: Scope = { epoch: 0, ouid: null, chain: [] };

export const scopeSlice = createSlice({
  name: 'scope',
  initialState,
  reducers: {
    scopeChanged: ({ epoch }, { payload: ouid }: PayloadAction<string | null>) => ({
      epoch: epoch + 1,
      ouid,
      chain: [],
    }),
    chainRecalled(scope, { payload: chain }: PayloadAction<string[]>) {
      scope.chain = chain;
      scope.isUnconfirmed = true;
    },
    scopeConfirmed(scope) {
      delete scope.isUnconfirmed;
    },
    chainLearned(scope, { payload: chain }: PayloadAction<string[]>) {
      if (scope.chain.join() !== chain.join()) scope.chain = chain;
    },
  },
});

export const { scopeChanged, chainRecalled, scopeConfirmed, chainLearned } = scopeSlice.actions;
