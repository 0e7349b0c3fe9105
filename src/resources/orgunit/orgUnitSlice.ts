import { createSlice } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import type { OrgUnit } from '@/session/unitRecords';
import { apiPath } from '@/shared/http/address';
import { useAppDispatch, useAppSelector } from '@/shared/store/hooks';
import { queryKey, trackQuery, type Queries } from '@/shared/store/query';
import { slices } from '@/shared/store/rootReducer';
import { createRead } from '@/shared/store/thunks';
import { useLoad } from '@/shared/store/useLoad';

interface OrgUnitState {
  /** The other units that the user has a role in. */
  own: Queries<OrgUnit>;
}

declare module '@/shared/store/rootReducer' {
  interface Slices {
    orgUnit: OrgUnitState;
  }
}

/** Sent as that unit: the active one may have no right to read it. */
const fetchOwnUnit = createRead('orgUnit/fetchOwn', (ouid: string, { api }) =>
  api.get<OrgUnit>(apiPath`/orgunit/${ouid}`, { unit: { ouid } }),
);

const initialState: OrgUnitState = { own: {} };

const slice = createSlice({
  name: 'orgUnit',
  initialState,
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchOwnUnit, (state) => state.own);
  },
}).injectInto(slices);

/** A policy gives only a unit's id. This looks up its name. */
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
