import { createSlice } from '@reduxjs/toolkit';
import type { StoredDocument } from '@/resources/document/document';
import { apiAs } from '@/resources/orgunit/apiAs';
import { trackQuery, type Queries } from '@/shared/store/query';
import { slices } from '@/shared/store/rootReducer';
import { createRead } from '@/shared/store/thunks';
import { useLoad } from '@/shared/store/useLoad';
import { savedReportsIn, type SavedReport } from './savedReport';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    clientReports: Queries<SavedReport[]>;
  }
}

const fetchClientReports = createRead('report/fetchOfClient', async (ouid: string, context) => {
  const api = await apiAs(ouid, context);
  return savedReportsIn((await api.list<StoredDocument>('/document')).rows);
});

const initialState: Queries<SavedReport[]> = {};

const slice = createSlice({
  name: 'clientReports',
  initialState,
  reducers: {},
  extraReducers: (builder) => trackQuery(builder, fetchClientReports, (state) => state),
}).injectInto(slices);

/** The saved reports of a business below the active unit. Only an admin can read them. */
export const useClientReports = (ouid: string) =>
  useLoad(fetchClientReports, ouid, slice.selectSlice);
