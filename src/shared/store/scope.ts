import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

interface Scope {
  /** Incremented on every unit switch and logout. Work begun in an older epoch is stale. */
  epoch: number;
  ouid: string | null;
  chain: string[];
  /** True while the chain is only remembered, and the unit may still refuse the user. */
  isUnconfirmed?: boolean;
  /** True until the unit's first page has been drawn. */
  isOpening: boolean;
}

const initialState: Scope = { epoch: 0, ouid: null, chain: [], isOpening: false };

export const scopeSlice = createSlice({
  name: 'scope',
  initialState,
  reducers: {
    scopeChanged: ({ epoch }, { payload: ouid }: PayloadAction<string | null>) => ({
      epoch: epoch + 1,
      ouid,
      chain: [],
      isOpening: ouid !== null,
    }),
    chainRecalled(scope, { payload: chain }: PayloadAction<string[]>) {
      scope.chain = chain;
      scope.isUnconfirmed = true;
    },
    scopeConfirmed(scope) {
      delete scope.isUnconfirmed;
    },
    scopeOpened(scope) {
      scope.isOpening = false;
    },
    chainLearned(scope, { payload: chain }: PayloadAction<string[]>) {
      if (scope.chain.join() !== chain.join()) scope.chain = chain;
    },
  },
});

export const { scopeChanged, chainRecalled, scopeConfirmed, scopeOpened, chainLearned } =
  scopeSlice.actions;
