import { createSelector, createSlice } from '@reduxjs/toolkit';
import { unitTypeOf, type UnitType } from '@/domain/policies';
import { ApiError, toFailure, type Failure } from '@/shared/http/failure';
import { unitPaths, type UnitPaths } from '@/shared/paths/unitPaths';
import { trackQuery, type Queries } from '@/shared/store/query';
import { queryKey } from '@/shared/store/queryKey';
import { slices, type RootState } from '@/shared/store/rootReducer';
import { createRead } from '@/shared/store/thunks';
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

export const enterUnit = createRead(
  'activeUnit/enter',
  async (ouid: string, context): Promise<Entered> => {
    // The user may have left the unit just as this began.
    if (context.state.scope.ouid !== ouid) throw new ApiError('cancelled');
    const unit = await readActiveUnitAgain(context);
    try {
      return { configs: (await context.api.list<ConfigItem>('/config', { unit })).rows };
    } catch (error) {
      const known = context.state.activeUnit?.[queryKey(ouid)]?.data;
      return { configs: [], configFailure: toFailure(error), ...known };
    }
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
  ],
  (ouid, entered, stored, chain): ActiveUnit | undefined => {
    if (!ouid || !entered) return undefined;
    // If the unit is deleted while its page is open, fall back to a record with only its id.
    const record = stored ?? { identifier: ouid };
    return {
      ...entered,
      ouid,
      record,
      chain,
      name: record.name || ouid,
      type: unitTypeOf(record.type),
      paths: unitPaths(ouid),
      config: (id) => entered.configs.find(({ identifier }) => identifier === id)?.config ?? {},
    };
  },
);
