import { msg, t } from '@lingui/core/macro';
import { createSlice } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import { isSameName } from '@/domain/search';
import { publishQuery } from '@/session/entityRules';
import type { OrgUnit } from '@/session/unitRecords';
import {
  fetchUnit,
  fetchUnits,
  parentIdOf,
  readUnit,
  units,
  type UnitFilter,
} from '@/session/unitSlice';
import { apiPath } from '@/shared/http/address';
import type { Edit } from '@/shared/store/changes';
import { createdRow, createRecord } from '@/shared/store/createRecord';
import { useAppDispatch, useAppSelector } from '@/shared/store/hooks';
import { trackQuery, type Queries } from '@/shared/store/query';
import { queryKey } from '@/shared/store/queryKey';
import { slices, type RootState } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { updateRecord } from '@/shared/store/updateRecord';
import { useLoad } from '@/shared/store/useLoad';
import { useList, useRecord } from '@/shared/store/useRecords';
import { nameFromUnitId, unitName } from './orgUnit';

// The units themselves are in `session/unitSlice`, since the active unit is one of them.

type OrgPlan = Record<string, unknown>;

declare module '@/shared/store/rootReducer' {
  interface Slices {
    orgPlan: Queries<OrgPlan>;
  }
}

const fetchOrgPlan = createRead('orgUnit/fetchPlan', (ouid: string, { api }) =>
  api.get<OrgPlan>(apiPath`/orgplan/${ouid}`),
);

export const createUnit = createWrite(
  'orgUnit/create',
  { done: msg`Unit registered successfully`, failed: msg`Unit registration failed` },
  (fields: { name: string; description: string }, context) => {
    const { api, state } = context;
    return createRecord(units, fields, context, {
      async send() {
        const query = publishQuery(state, 'orgunit', 'C');
        const answer = await api.post<OrgUnit>('/orgunit', fields, { query });
        const ouidChain = [...state.scope.chain, answer.identifier ?? ''];
        return createdRow<OrgUnit>({ ...fields, ouidChain }, answer);
      },
      list: () => api.list<OrgUnit>('/orgunit', { query: { parentOuId: state.scope.ouid } }),
      matchOn: ['name'],
      nameOf: unitName,
      refuseIfTaken: (unit) =>
        !unit.markedForDeletion &&
        isSameName(unit.name, fields.name) &&
        t`A unit with this name already exists here.`,
    });
  },
);

export const updateUnit = createWrite(
  'orgUnit/update',
  { done: msg`Unit updated successfully`, failed: msg`Unit update failed` },
  (edit: Edit<OrgUnit>, context) =>
    updateRecord(units, edit, context, {
      fields: [
        { label: t`Description`, keys: ['description'] },
        { label: t`E-mail`, keys: ['emailId'] },
        { label: t`Mobile`, keys: ['mobile'] },
        { label: t`GST number`, keys: ['GSTNumber'] },
      ],
      nameOf: unitName,
      read: () => readUnit(edit.original.identifier, context),
      write: (unit) =>
        context.api.put(apiPath`/orgunit/${unit.identifier}`, {
          ...unit,
          markedForDeletion: undefined,
        }),
    }),
);

/** The backend only marks the unit, and removes it later. */
export const requestDeletion = createWrite(
  'orgUnit/requestDeletion',
  { done: msg`Unit deletion requested successfully`, failed: msg`Delete failed` },
  async (unit: OrgUnit, { api, state, dispatchIfCurrent }) => {
    const query = publishQuery(state, 'orgunit', 'D');
    await api.delete(apiPath`/orgunit/${unit.identifier}`, { query });
    dispatchIfCurrent(units.saved({ ...unit, markedForDeletion: true }));
  },
);

export const mapPartner = createWrite(
  'orgUnit/mapPartner',
  { done: msg`Channel partner mapped successfully`, failed: msg`Channel partner mapping failed` },
  ({ unit, partner }: { unit: OrgUnit; partner: OrgUnit }, context) => {
    const ouidChain = [...(partner.ouidChain ?? [partner.identifier]), unit.identifier];
    const query = { updateOuChainWith: partner.identifier };
    return updateRecord(units, { original: unit, changes: { ouidChain } }, context, {
      fields: [
        {
          label: t`Channel partner`,
          keys: ['ouidChain'],
          format: (row) => nameFromUnitId(parentIdOf(row)),
        },
      ],
      nameOf: unitName,
      read: () => readUnit(unit.identifier, context),
      write: () => context.api.post(apiPath`/orgunit/${unit.identifier}`, {}, { query }),
    });
  },
);

const initialState: Queries<OrgPlan> = {};

const slice = createSlice({
  name: 'orgPlan',
  initialState,
  reducers: {},
  extraReducers: (builder) => trackQuery(builder, fetchOrgPlan, (state) => state),
}).injectInto(slices);

export const useOrgUnits = (filter: UnitFilter) => useList(units, fetchUnits, filter);

export const useOrgUnit = (ouid: string) => useRecord(units, fetchUnit, ouid);

export const useOrgPlan = (ouid: string) => useLoad(fetchOrgPlan, ouid, slice.selectSlice);

const selectDetails = (state: RootState) => units.select(state).details;

/** Looks up the names of units already fetched. Other names are derived from the unit's id. */
export function useKnownUnitNames(): (ouid: string) => string {
  const details = useAppSelector(selectDetails);
  return (ouid) => details[queryKey(ouid)]?.data?.name || nameFromUnitId(ouid);
}

/** A policy or a chain gives only a unit's id. This reads the unit, once, for its name. */
export function useUnitName(ouid: string): string {
  const dispatch = useAppDispatch();
  useEffect(() => {
    dispatch((_, getState) => {
      if (!selectDetails(getState())[queryKey(ouid)]) void dispatch(fetchUnit(ouid));
    });
  }, [dispatch, ouid]);
  return useKnownUnitNames()(ouid);
}
