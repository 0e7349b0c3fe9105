import { createSelector, createSlice } from '@reduxjs/toolkit';
import { unitTypeOf, type UnitType } from '@/domain/policies';
import { apiPath } from '@/shared/http/address';
import { toFailure, type Failure } from '@/shared/http/failure';
import { unitPaths, type UnitPaths } from '@/shared/paths/unitPaths';
import { queryKey, trackQuery, type Queries } from '@/shared/store/query';
import { slices, type RootState } from '@/shared/store/rootReducer';
import { chainLearned } from '@/shared/store/scope';
import { createRead } from '@/shared/store/thunks';
import type { Config, ConfigItem, OrgUnit } from './unitRecords';

interface Entered {
  record: OrgUnit;
  chain: string[];
  configs: ConfigItem[];
  /** The unit works without its configuration, on defaults, and the shell says so. */
  configFailure?: Failure;
}

declare module '@/shared/store/rootReducer' {
  interface Slices {
    activeUnit: Queries<Entered>;
  }
}

export const enterUnit = createRead(
  'activeUnit/enter',
  async (ouid: string, { api, emit, state }): Promise<Entered> => {
    const record = await api.get<OrgUnit>(apiPath`/orgunit/${ouid}`, { unit: { ouid } });
    const chain = [...(record.ouidChain ?? []).filter((id) => id !== ouid), ouid];
    emit(chainLearned(chain));
    try {
      const { rows } = await api.list<ConfigItem>('/config', { unit: { ouid, chain } });
      return { record, chain, configs: rows };
    } catch (error) {
      const known = state.activeUnit?.[queryKey(ouid)]?.data;
      return { configs: [], configFailure: toFailure(error), ...known, record, chain };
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
  ],
  (ouid, entered): ActiveUnit | undefined => {
    if (!ouid || !entered) return undefined;
    return {
      ...entered,
      ouid,
      name: entered.record.name || ouid,
      type: unitTypeOf(entered.record.type),
      paths: unitPaths(ouid),
      config: (id) => entered.configs.find(({ identifier }) => identifier === id)?.config ?? {},
    };
  },
);
