import { createSlice } from '@reduxjs/toolkit';
import { unitTypeOf, type UnitType } from '@/domain/policies';
import { apiPath } from '@/shared/http/address';
import { createRecordsAdapter, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { chainLearned } from '@/shared/store/scope';
import { createRead, type ThunkContext } from '@/shared/store/thunks';
import { selectGrants } from './sessionSlice';
import type { OrgUnit } from './unitRecords';

// This slice is in `session`, not `resources`, because it also holds the active unit. That way
// every screen shows the same copy of that unit.

declare module '@/shared/store/rootReducer' {
  interface Slices {
    orgUnit: Records<OrgUnit>;
  }
}

/** With a type: every unit of that type below the parent. Without: its direct children. */
export interface UnitFilter {
  parentOuId?: string;
  orgType?: Extract<UnitType, 'biz' | 'inv' | 'cp'>;
}

export const parentIdOf = ({ ouidChain }: OrgUnit): string | undefined => ouidChain?.at(-2);

export const units = createRecordsAdapter<OrgUnit, UnitFilter>({
  name: 'orgUnit',
  selectId: (unit) => unit.identifier,
  belongs(unit, { parentOuId, orgType }) {
    if (orgType && unitTypeOf(unit.type) !== orgType) return false;
    if (!parentOuId) return true;
    return orgType
      ? (unit.ouidChain?.includes(parentOuId) ?? true)
      : parentIdOf(unit) === parentOuId;
  },
});

export const fetchUnits = createRead(
  'orgUnit/fetchList',
  (filter: UnitFilter, { api, showPartial }) =>
    api.list<OrgUnit>('/orgunit', { query: { ...filter }, onPage: showPartial }),
);

const chainOf = ({ identifier, ouidChain }: OrgUnit) => [
  ...(ouidChain ?? []).filter((id) => id !== identifier),
  identifier,
];

/** Fetches one of the user's own units as that unit, since the active unit may not have access. */
export async function readUnit(ouid: string, context: ThunkContext): Promise<OrgUnit> {
  const { api, state, dispatchIfCurrent } = context;
  const own = [
    state.scope.ouid,
    ...state.scope.chain,
    ...selectGrants(state).units.map(({ subject }) => subject),
  ];
  const options = own.includes(ouid) ? { unit: { ouid } } : undefined;
  const unit = {
    ...(await api.get<OrgUnit>(apiPath`/orgunit/${ouid}`, options)),
    identifier: ouid,
  };
  if (ouid === state.scope.ouid) dispatchIfCurrent(chainLearned(chainOf(unit)));
  return unit;
}

export const fetchUnit = createRead('orgUnit/fetch', readUnit);

/** Refetches the active unit before calling as it, since it may have moved to another partner. */
export async function readActiveUnitAgain(context: ThunkContext) {
  const ouid = context.state.scope.ouid ?? '';
  const readAt = Date.now();
  const unit = await readUnit(ouid, context);
  context.dispatchIfCurrent(units.fetched(unit, readAt));
  return { ouid, chain: chainOf(unit), record: unit };
}

createSlice({
  name: 'orgUnit',
  initialState: units.initialState,
  reducers: {},
  extraReducers: (builder) => units.addCases(builder, fetchUnits, fetchUnit),
}).injectInto(slices);
