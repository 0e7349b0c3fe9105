import { msg, t } from '@lingui/core/macro';
import { itemLabel, type ChecklistItem } from '@/domain/loanFile/checklist';
import { writeEvent, writeMessage, type ItemEvent } from '@/domain/loanFile/events';
import { apiAs } from '@/resources/orgunit/apiAs';
import { apiPath } from '@/shared/http/address';
import { ApiError } from '@/shared/http/failure';
import { createWrite } from '@/shared/store/thunks';
import type { FilePart, LoanRequest } from './filePart';
import { createWriter } from './fileWriter';
import { fileParts } from './loanFileSlice';
import type { LoanPaper } from './sharedFile';

/**
 * Starts a new request's task, which records who sent it and the loan sought. A failure is passed
 * over, since either side makes the task when it first needs it.
 */
export const startLoanFile = createWrite(
  'loanFile/start',
  { failed: msg`Saving failed` },
  (request: LoanRequest, context) =>
    createWriter(request, context)
      .then(({ start }) => start())
      .catch(() => undefined),
);

export const sendMessage = createWrite(
  'loanFile/message',
  { failed: msg`Sending the message failed` },
  async ({ request, message }: { request: LoanRequest; message: string }, context) =>
    (await createWriter(request, context)).say(writeMessage(message), 'message'),
);

interface NewPaper {
  request: LoanRequest;
  item: string;
  file: File;
  onProgress: (percent: number) => void;
}

export const sendPaper = createWrite(
  'loanFile/paper',
  { failed: msg`Upload failed` },
  async ({ request, item, file, onProgress }: NewPaper, context) =>
    (await createWriter(request, context)).attach(item, file, onProgress),
);

export const deletePaper = createWrite(
  'loanFile/deletePaper',
  { done: msg`Document deleted successfully`, failed: msg`Document deletion failed` },
  async ({ ouid, identifier }: FilePart, context) => {
    await (await apiAs(ouid, context)).delete(apiPath`/document/${identifier}`);
    context.dispatchIfCurrent(fileParts.deleted(identifier));
  },
);

interface Verdicts {
  request: LoanRequest;
  verdicts: ItemEvent[];
  /** The checklist that the reviewer was looking at. */
  seen: ChecklistItem<LoanPaper>[];
}

/** Accepts, sends back, asks for or waives items. A paper that has arrived unseen is not judged. */
export const judgeItems = createWrite(
  'loanFile/judge',
  { failed: msg`Saving failed` },
  async ({ request, verdicts, seen }: Verdicts, context) => {
    const { file, say } = await createWriter(request, context);
    const keysIn = (items: ChecklistItem<LoanPaper>[], name: string) =>
      items.find((item) => item.name === name)?.papers.map(({ key }) => key) ?? [];
    for (const verdict of verdicts) {
      const known = keysIn(seen, verdict.item);
      if (keysIn(file.checklist, verdict.item).some((key) => !known.includes(key))) {
        context.dispatchIfCurrent(fileParts.changed());
        throw new ApiError(
          'refused',
          t`A new paper has just arrived for “${{ item: itemLabel(verdict.item) }}”. Look at it first.`,
        );
      }
      await say(writeEvent(verdict));
    }
  },
);
