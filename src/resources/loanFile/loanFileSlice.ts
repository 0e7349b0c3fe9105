import { createSlice } from '@reduxjs/toolkit';
import { useMemo } from 'react';
import { referenceInTask } from '@/domain/loanFile/marks';
import { WorkType } from '@/domain/work';
import { fileNameOf, titleOf, type StoredDocument } from '@/resources/document/document';
import { apiAs } from '@/resources/orgunit/apiAs';
import type { WorkItem } from '@/resources/work/workItem';
import type { Api, List } from '@/shared/http/api';
import type { Load } from '@/shared/store/load';
import { createRecordsAdapter, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead } from '@/shared/store/thunks';
import { useList } from '@/shared/store/useRecords';
import type { Comment } from '../workline/comment';
import type { FileAddress, FilePart, LoanRequest } from './filePart';
import { sharedFileOf, type SharedFile } from './sharedFile';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    loanFile: Records<FilePart>;
  }
}

export const fileParts = createRecordsAdapter<FilePart, FileAddress>({
  name: 'loanFile',
  selectId: (part) => part.identifier,
  belongs: (part, { ouid, reference }) => part.ouid === ouid && part.reference === reference,
});

async function partsOfTask(api: Api, address: FileAddress, task: WorkItem): Promise<FilePart[]> {
  const workId = task.identifier;
  const [comments, documents] = await Promise.all([
    api.list<Comment>('/workline', { query: { workId, type: 'comment' } }),
    api.list<StoredDocument>('/document', { query: { workId } }),
  ]);
  const part = (
    kind: FilePart['kind'],
    identifier: string,
    text?: string | null,
    author?: string | null,
    date?: string | null,
  ) => ({
    ...address,
    kind,
    identifier,
    text: text ?? '',
    author: author ?? undefined,
    createdDate: date ?? undefined,
  });
  return [
    {
      ...part('task', workId, task.detail, task.createdBy, task.createdDate),
      applicant: task.sourceCreatedBy ?? undefined,
    },
    ...comments.rows.map((row) =>
      part('comment', row.identifier, row.comment, row.createdBy, row.createdDate),
    ),
    ...documents.rows.map((row) => ({
      ...part('document', row.identifier, titleOf(row), row.uploadedBy, row.uploadedDate),
      name: fileNameOf(row),
      key: row.key ?? undefined,
    })),
  ];
}

/** `api` acts as the business. Both sides may have started a task at once, so all are read. */
export async function listParts(
  api: Api,
  { ouid, reference }: FileAddress,
): Promise<List<FilePart>> {
  const all = await api.list<WorkItem>('/work', { query: { type: WorkType.task } });
  const tasks = all.rows.filter((task) => referenceInTask(task) === reference);
  const parts = await Promise.all(tasks.map((task) => partsOfTask(api, { ouid, reference }, task)));
  return { ...all, rows: parts.flat() };
}

const fetchParts = createRead('loanFile/fetch', async (address: FileAddress, context) =>
  listParts(await apiAs(address.ouid, context), address),
);

createSlice({
  name: 'loanFile',
  initialState: fileParts.initialState,
  reducers: {},
  extraReducers: (builder) => fileParts.addCases(builder, fetchParts),
}).injectInto(slices);

/** The side of a file that the owner and her reviewers share. */
export function useSharedFile(request: LoanRequest): Load<SharedFile> {
  const { ouid, reference } = request;
  const load = useList(fileParts, fetchParts, { ouid, reference });
  const data = useMemo(() => load.data && sharedFileOf(request, load.data), [request, load.data]);
  return { ...load, data };
}
