import { createSlice, isAnyOf } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import { publishQuery } from '@/session/entityRules';
import type { OrgUnit } from '@/session/unitRecords';
import { apiPath } from '@/shared/http/address';
import { createdRow, recordCreated } from '@/shared/store/created';
import { useAppDispatch, useAppSelector } from '@/shared/store/hooks';
import { queryKey, trackQuery, type Queries } from '@/shared/store/query';
import { emptyRecords, recordSaved, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useLoad } from '@/shared/store/useLoad';
import { useList, useRecord } from '@/shared/store/useRecords';
import { matchesUnitFilter, type UnitFilter } from './orgUnit';

interface OrgUnitState extends Records<OrgUnit> {
  /** Units other than the active one that the user may enter. */
  own: Queries<OrgUnit>;
  plans: Queries<Record<string, unknown>>;
}

declare module '@/shared/store/rootReducer' {
  interface Slices {
    orgUnit: OrgUnitState;
  }
}

const fetchUnits = createRead('orgUnit/fetchList', (filter: UnitFilter, { api, showPartial }) =>
  api.list<OrgUnit>('/orgunit', { query: { ...filter }, onPage: showPartial }),
);

const fetchUnit = createRead('orgUnit/fetch', (ouid: string, { api }) =>
  api.get<OrgUnit>(apiPath`/orgunit/${ouid}`),
);

/** Sent as that unit: the active one may have no right to read it. */
const fetchOwnUnit = createRead('orgUnit/fetchOwn', (ouid: string, { api }) =>
  api.get<OrgUnit>(apiPath`/orgunit/${ouid}`, { unit: { ouid } }),
);

const fetchOrgPlan = createRead('orgUnit/fetchPlan', (ouid: string, { api }) =>
  api.get<Record<string, unknown>>(apiPath`/orgplan/${ouid}`),
);

export const createUnit = createWrite(
  'orgUnit/create',
  { done: 'Org unit registered successfully', failed: 'Org unit registration failed' },
  async (fields: { name: string; description: string }, { api, state }) => {
    const query = publishQuery(state, 'orgunit', 'C');
    const answer = await api.post<OrgUnit>('/orgunit', fields, { query });
    const ouidChain = [...state.scope.chain, answer.identifier ?? ''];
    return createdRow<OrgUnit>({ ...fields, ouidChain }, answer);
  },
);

export const updateUnit = createWrite(
  'orgUnit/update',
  { done: 'Org unit updated successfully', failed: 'Org unit update failed' },
  async (unit: OrgUnit, { api }) => {
    const body = { ...unit, markedForDeletion: undefined };
    const answer = await api.put<OrgUnit>(apiPath`/orgunit/${unit.identifier}`, body);
    return { ...unit, lastModifiedDate: answer.lastModifiedDate ?? unit.lastModifiedDate };
  },
);

/** The backend only marks the unit, and removes it later. */
export const requestDeletion = createWrite(
  'orgUnit/requestDeletion',
  { done: 'Org unit deletion requested successfully', failed: 'Delete failed' },
  async (unit: OrgUnit, { api, state }): Promise<OrgUnit> => {
    const query = publishQuery(state, 'orgunit', 'D');
    await api.delete(apiPath`/orgunit/${unit.identifier}`, { query });
    return { ...unit, markedForDeletion: true };
  },
);

export const mapPartner = createWrite(
  'orgUnit/mapPartner',
  { done: 'Channel partner mapped successfully', failed: 'Channel partner mapping failed' },
  async ({ unit, partner }: { unit: OrgUnit; partner: OrgUnit }, { api }): Promise<OrgUnit> => {
    const query = { updateOuChainWith: partner.identifier };
    await api.post(apiPath`/orgunit/${unit.identifier}`, {}, { query });
    return {
      ...unit,
      ouidChain: [...(partner.ouidChain ?? [partner.identifier]), unit.identifier],
    };
  },
);

const initialState: OrgUnitState = { ...emptyRecords<OrgUnit>('identifier'), own: {}, plans: {} };

const slice = createSlice({
  name: 'orgUnit',
  initialState,
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchUnits, (state) => state.lists);
    trackQuery(builder, fetchUnit, (state) => state.details);
    trackQuery(builder, fetchOwnUnit, (state) => state.own);
    trackQuery(builder, fetchOrgPlan, (state) => state.plans);
    builder
      .addCase(createUnit.fulfilled, (state, { payload, meta }) => {
        recordCreated<OrgUnit>(state, payload, meta.at);
      })
      .addMatcher(
        isAnyOf(updateUnit.fulfilled, requestDeletion.fulfilled, mapPartner.fulfilled),
        (state, { payload, meta }) => recordSaved<OrgUnit>(state, payload, meta.at),
      );
  },
}).injectInto(slices);

export const useOrgUnits = (filter: UnitFilter) =>
  useList(fetchUnits, filter, slice.selectSlice, matchesUnitFilter);

export const useOrgUnit = (ouid: string) => useRecord(fetchUnit, ouid, slice.selectSlice);

export const useOrgPlan = (ouid: string) =>
  useLoad(fetchOrgPlan, ouid, (state) => slice.selectSlice(state).plans);

/** A policy or a chain gives only a unit's id. This looks up its name. */
export const useOwnUnitName = (ouid: string) =>
  useLoad(fetchOwnUnit, ouid, (state) => slice.selectSlice(state).own).data?.name;

/** The same for several units. One whose name is not known goes by its id. */
export function useOwnUnitNames(ouids: string[]): (ouid: string) => string {
  const dispatch = useAppDispatch();
  const own = useAppSelector((state) => slice.selectSlice(state).own);
  useEffect(() => {
    for (const ouid of ouids) void dispatch(fetchOwnUnit(ouid));
  }, [dispatch, ouids]);
  return (ouid) => own[queryKey(ouid)]?.data?.name || ouid;
}
