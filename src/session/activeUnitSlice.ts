import { createSelector, createSlice } from '@reduxjs/toolkit';
import { dequal } from 'dequal';
import { unitTypeOf, type UnitType } from '@/domain/policies';
import { ApiError, toFailure, type Failure } from '@/shared/http/failure';
import type { CallingUnit } from '@/shared/http/send';
import { unitPaths, type UnitPaths } from '@/shared/paths/unitPaths';
import { trackQuery, type Queries } from '@/shared/store/query';
import { queryKey } from '@/shared/store/queryKey';
import { slices, type RootState } from '@/shared/store/rootReducer';
import { scopeChanged } from '@/shared/store/scope';
import { createRead, type ThunkContext } from '@/shared/store/thunks';
import { forgetUnit, rememberUnit, selectRememberedUnit } from './rememberedUnit';
import type { Config, ConfigItem, OrgUnit } from './unitRecords';
import { readActiveUnitAgain, units } from './unitSlice';

interface Entered {
  configs: ConfigItem[];
  /** Set if the configuration failed to load. Defaults are used, and the shell shows a notice. */
  configFailure?: Failure;
}

declare module '@/shared/store/rootReducer' {
  interface Slices {
    activeUnit: Queries<Entered>;
  }
}

async function readConfigs(unit: CallingUnit, { api, state }: ThunkContext): Promise<Entered> {
  try {
    return { configs: (await api.list<ConfigItem>('/config', { unit })).rows };
  } catch (error) {
    const known = state.activeUnit?.[queryKey(unit.ouid)]?.data;
    return { configs: [], configFailure: toFailure(error), ...known };
  }
}

/** Checks that the user may enter the unit, and reads its chain and configuration. */
export const enterUnit = createRead(
  'activeUnit/enter',
  async (ouid: string, context): Promise<Entered> => {
    const { state, dispatchIfCurrent } = context;
    // The user may have left the unit just as this began.
    if (state.scope.ouid !== ouid) throw new ApiError('cancelled');
    const assumedChain = state.activeUnit?.[queryKey(ouid)]?.data
      ? undefined
      : selectRememberedUnit(state)?.chain;

    const [unit, readEarly] = await Promise.all([
      readActiveUnitAgain(context).catch((error: unknown) => {
        if (['forbidden', 'notFound'].includes(toFailure(error).kind)) forgetUnit(state);
        throw error;
      }),
      assumedChain && readConfigs({ ouid, chain: assumedChain }, context),
    ]);
    if (assumedChain && !dequal(assumedChain, unit.chain)) {
      // The unit has moved, so every call so far had the wrong chain. This enters it afresh.
      forgetUnit(state);
      dispatchIfCurrent(scopeChanged(ouid));
      throw new ApiError('cancelled');
    }

    const entered = readEarly ?? (await readConfigs(unit, context));
    const { chain, type } = unit;
    if (!entered.configFailure) rememberUnit(state, { chain, type, configs: entered.configs });
    return entered;
  },
);

const initialState: Queries<Entered> = {};

const slice = createSlice({
  name: 'activeUnit',
  initialState,
  reducers: {},
  extraReducers: (builder) => trackQuery(builder, enterUnit, (state) => state),
}).injectInto(slices);

export const selectUnitEntries = slice.selectSlice;

export interface ActiveUnit extends Entered {
  ouid: string;
  /**
   * False while the page runs, unseen, on what is remembered of the unit. It may then ask for its
   * data, but must not redirect or copy from `record`.
   */
  isConfirmed: boolean;
  record: OrgUnit;
  chain: string[];
  name: string;
  type: UnitType | null;
  paths: UnitPaths;
  /** The active configuration with this identifier, such as `core`. Empty if there is none. */
  config: (identifier: string) => Config;
}

export const selectActiveUnit = createSelector(
  [
    (state: RootState) => state.scope.ouid,
    (state: RootState) => selectUnitEntries(state)[queryKey(state.scope.ouid)]?.data,
    (state: RootState) => units.select(state).details[queryKey(state.scope.ouid)]?.data,
    (state: RootState) => state.scope.chain,
    selectRememberedUnit,
  ],
  (ouid, confirmed, stored, chain, remembered): ActiveUnit | undefined => {
    const entered = confirmed ?? remembered;
    if (!ouid || !entered) return undefined;
    // There is no record before the unit is read, nor once it has been deleted.
    const record = stored ?? { identifier: ouid, type: remembered?.type };
    return {
      ...entered,
      ouid,
      isConfirmed: confirmed !== undefined,
      record,
      chain,
      name: record.name || ouid,
      type: unitTypeOf(record.type),
      paths: unitPaths(ouid),
      config: (id) => entered.configs.find(({ identifier }) => identifier === id)?.config ?? {},
    };
  },
);
