import { msg, t } from '@lingui/core/macro';
import { dayOf } from '@/domain/dates';
import type { AmountSought } from '@/domain/loanDescription';
import { itemLabel, REPORT_ITEM } from '@/domain/loanFile/checklist';
import type { Step, Verdict } from '@/domain/loanFile/events';
import { isRevisable } from '@/domain/loanFile/status';
import { nextNumber, writeStep } from '@/domain/loanFile/steps';
import { selectUser } from '@/session/sessionSlice';
import { ApiError } from '@/shared/http/failure';
import { queueFor } from '@/shared/store/queueFor';
import { createWrite, type WriteContext } from '@/shared/store/thunks';
import { createWriter, type FileTarget, type FileWriter } from './fileWriter';
import { fileParts } from './loanFileSlice';
import type { Loan } from './loanRequest';

/** If only the task's copy fails, the write still stands, and the file's page repairs the copy. */
async function write(
  file: FileTarget,
  context: WriteContext,
  act: (writer: FileWriter) => Promise<unknown>,
) {
  const writer = await createWriter(file, context);
  if (writer.read().replacedBy)
    throw new ApiError('refused', t`A later request has taken this one’s place.`);
  await act(writer);
  await writer.updateTask().catch(() => undefined);
}

/** For a write that the file has outrun. The page reads the file again. */
function refuseAsStale(context: WriteContext, message: string): never {
  context.dispatchIfCurrent(fileParts.changed());
  throw new ApiError('refused', message);
}

/** Makes a request's task if it has none, and puts the task's brief right. */
export const updateFileTask = createWrite(
  'loanFile/updateTask',
  { failed: msg`Your partner’s list may not show what you have sent` },
  (file: FileTarget, context) =>
    queueFor(`task/${file.request.reference}`)(async () => {
      const writer = await createWriter(file, context);
      await writer.start();
      await writer.updateTask();
    }),
);

export const sendMessage = createWrite(
  'loanFile/message',
  { failed: msg`Sending the message failed` },
  ({ file, text }: { file: FileTarget; text: string }, context) =>
    write(file, context, ({ postComment }) => postComment({ kind: 'message', text })),
);

/** Says that the news in `file`, which is as the user saw it, needs no answer. */
export const acknowledgeNews = createWrite(
  'loanFile/acknowledge',
  { failed: msg`Saving failed` },
  (file: Loan, context) =>
    write(file, context, async ({ read, postComment, side }) => {
      const news = read().brief.newsFor[side];
      if (news && news.at !== file.brief.newsFor[side]?.at)
        refuseAsStale(context, t`Something new has just arrived. Look at it first.`);
      if (news) await postComment({ kind: 'acknowledgement', date: dayOf() });
    }),
);

interface NewPaper {
  file: FileTarget;
  item: string;
  paper: File;
  onProgress: (percent: number) => void;
}

/** Abort the dispatched thunk to cancel the upload. */
export const sendPaper = createWrite(
  'loanFile/paper',
  { failed: msg`Upload failed` },
  ({ file, item, paper, onProgress }: NewPaper, context) =>
    write(file, context, ({ attach }) => attach(item, paper, onProgress)),
);

/** Gives verdicts on items of `file`, which is as the user saw it. A paper that has arrived unseen is not judged. */
export const judgeItems = createWrite(
  'loanFile/judge',
  { failed: msg`Saving failed` },
  ({ file, verdicts }: { file: Loan; verdicts: Verdict[] }, context) =>
    write(file, context, async ({ read, postComment }) => {
      const keysIn = ({ checklist }: Loan, name: string) =>
        checklist.find((item) => item.name === name)?.papers.map(({ key }) => key) ?? [];
      for (const verdict of verdicts) {
        const seen = keysIn(file, verdict.item);
        if (keysIn(read(), verdict.item).some((key) => !seen.includes(key))) {
          refuseAsStale(
            context,
            t`A new paper has just arrived for “${{ item: itemLabel(verdict.item) }}”. Look at it first.`,
          );
        }
        await postComment(verdict);
      }
    }),
);

interface Revision {
  /** As the user saw it before the first try. */
  file: Loan;
  sought: AmountSought;
  report?: File;
}

/** Changes the loan sought, the report or both. */
export const reviseLoan = createWrite(
  'loanFile/revise',
  { done: msg`The request has been changed`, failed: msg`Changing the request failed` },
  ({ file, sought: { loanSought, cashCredit }, report }: Revision, context) =>
    write(file, context, async ({ read, postComment, attach }) => {
      const { status, report: latest } = read();
      if (!isRevisable(status))
        refuseAsStale(
          context,
          t`This request has just been sanctioned or ended, so it cannot be changed.`,
        );
      const hasArrived = latest?.name === report?.name && latest?.key !== file.report?.key;
      if (report && !hasArrived) await attach(REPORT_ITEM, report);
      const { sought, steps } = read();
      if (
        !loanSought ||
        (sought.loanSought === loanSought && (sought.cashCredit ?? 0) === (cashCredit ?? 0))
      )
        return;
      const step: Step = {
        kind: 'step',
        word: 'Revised',
        date: dayOf(),
        amount: loanSought,
        cashCredit,
      };
      await postComment(writeStep(step, nextNumber(steps), selectUser(context.state)?.name));
    }),
);
