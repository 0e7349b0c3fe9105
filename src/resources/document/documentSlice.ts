import { createSlice } from '@reduxjs/toolkit';
import { selectSession } from '@/session/sessionSlice';
import { apiPath } from '@/shared/http/address';
import { recordCreated } from '@/shared/store/created';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordDeleted, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList } from '@/shared/store/useRecords';
import type { Placement, StoredDocument } from './document';
import { sendFile } from './fileTransfers';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    document: Records<StoredDocument>;
  }
}

interface Filter {
  workId?: string;
}

const fetchDocuments = createRead('document/fetchList', (filter: Filter, { api, showPartial }) =>
  api.list<StoredDocument>('/document', { query: { ...filter }, onPage: showPartial }),
);

interface NewDocument extends Placement {
  file: File;
  onProgress: (percent: number) => void;
}

/** Uploads a file and registers it. Resolves with undefined if the backend does not name it. */
export const addDocument = createWrite(
  'document/add',
  { failed: 'Upload failed' },
  async (document: NewDocument, { api, state, signal }): Promise<StoredDocument | undefined> => {
    const { file, onProgress, title, workId, worklineId } = document;
    const { key } = await sendFile(api, file, { onProgress, signal });
    const type = worklineId ? 'COMMENT' : '';
    const body = { name: file.name, title: title || file.name, key, type, workId, worklineId };
    const { identifier, ...answer } = await api.post<StoredDocument>('/document', body);
    if (!identifier) return undefined;
    const uploadedBy = selectSession(state).user?.username;
    return { uploadedBy, uploadedDate: new Date().toISOString(), ...body, ...answer, identifier };
  },
);

export const deleteDocument = createWrite(
  'document/delete',
  { done: 'Document deleted successfully', failed: 'Document deletion failed' },
  async (identifier: string, { api }) => {
    await api.delete(apiPath`/document/${identifier}`);
  },
);

const slice = createSlice({
  name: 'document',
  initialState: emptyRecords<StoredDocument>('identifier'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchDocuments, (state) => state.lists);
    builder
      .addCase(addDocument.fulfilled, (state, { payload, meta }) => {
        recordCreated(state, payload, meta.at);
      })
      .addCase(deleteDocument.fulfilled, (state, { meta }) => {
        recordDeleted(state, meta.arg, meta.at);
      });
  },
}).injectInto(slices);

const passes = (document: StoredDocument, { workId }: Filter) =>
  workId === undefined || document.workId === workId;

/** The files of one work item and its comments or, with no `workId`, all of the unit's. */
export const useDocuments = (workId?: string) =>
  useList(fetchDocuments, { workId }, slice.selectSlice, passes);
