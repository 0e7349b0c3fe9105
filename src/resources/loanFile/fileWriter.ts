import { paperTitle, taskTitle } from '@/domain/loanFile/marks';
import { WorkStatus, WorkType } from '@/domain/work';
import type { StoredDocument } from '@/resources/document/document';
import { sendFile } from '@/resources/document/fileTransfers';
import { apiAs } from '@/resources/orgunit/apiAs';
import type { WorkChanges } from '@/resources/work/workItem';
import { selectUser } from '@/session/sessionSlice';
import { ApiError } from '@/shared/http/failure';
import { createRecord } from '@/shared/store/createRecord';
import type { WriteContext } from '@/shared/store/thunks';
import type { FilePart, LoanRequest } from './filePart';
import { fileParts, listParts } from './loanFileSlice';
import { sharedFileOf } from './sharedFile';

/** Opens the shared side of a file for writing. Its task is made when it is first needed. */
export async function createWriter(request: LoanRequest, context: WriteContext) {
  const { ouid, reference } = request;
  const api = await apiAs(ouid, context);
  const list = () => listParts(api, request);
  const author = selectUser(context.state)?.username;

  // The backend's lists may still lack what this tab has just written.
  const stored = (await list()).rows;
  const justWritten = Object.values(fileParts.select(context.getState()).patches).flatMap(
    (patch) =>
      patch?.writtenAt && patch.row?.ouid === ouid && patch.row.reference === reference
        ? patch.row
        : [],
  );
  const parts = [
    ...new Map([...justWritten, ...stored].map((part) => [part.identifier, part])).values(),
  ];

  function add(
    fields: Pick<FilePart, 'kind' | 'text' | 'name'>,
    place: string,
    post: () => Promise<Partial<FilePart>>,
  ) {
    return createRecord(fileParts, fields, context, {
      async send() {
        const { identifier, key, createdDate } = await post();
        if (!identifier) return undefined;
        return {
          ouid,
          reference,
          author,
          ...fields,
          identifier,
          key,
          createdDate: createdDate ?? new Date().toISOString(),
        };
      },
      list,
      matchOn: ['kind', 'text', 'name'],
      nameOf: (part) => part.name ?? part.text,
      place: `${reference} ${place}`,
    });
  }

  let workId = parts.find(({ kind }) => kind === 'task')?.identifier;
  async function taskId(): Promise<string> {
    const task: WorkChanges = {
      type: WorkType.task,
      status: WorkStatus.inProgress,
      title: taskTitle(reference),
      taskSummary: reference,
      detail: request.description,
      sourceCreatedBy: request.applicant,
    };
    workId ??= (
      await add({ kind: 'task', text: request.description }, 'task', () => api.post('/work', task))
    )?.identifier;
    if (!workId) throw new ApiError('malformed');
    return workId;
  }

  return {
    file: sharedFileOf(request, parts),
    start: taskId,
    /** `place` tells one write from another when an answer is lost. Messages share one. */
    async say(comment: string, place = comment) {
      const body = { workId: await taskId(), comment, type: 'comment' };
      await add({ kind: 'comment', text: comment }, place, () => api.post('/workline', body));
    },
    async attach(item: string, file: File, onProgress: (percent: number) => void) {
      const body = { workId: await taskId(), name: file.name, title: paperTitle(item), type: '' };
      await add(
        { kind: 'document', text: body.title, name: file.name },
        `${item} ${file.name} ${file.size}`,
        async () => {
          const { key } = await sendFile(api, file, { onProgress, signal: context.signal });
          const { identifier, uploadedDate } = await api.post<StoredDocument>('/document', {
            ...body,
            key,
          });
          return { identifier, key, createdDate: uploadedDate ?? undefined };
        },
      );
    },
  };
}
