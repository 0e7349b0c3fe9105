import { timeOf } from '@/domain/dates';
import { checklistOf, REPORT_ITEM, type ChecklistEntry } from '@/domain/loanFile/checklist';
import { readEvent } from '@/domain/loanFile/events';
import { itemInTitle } from '@/domain/loanFile/marks';
import type { FileRef } from '@/resources/document/fileTransfers';
import { fileNameOfKey, keyOfAddress } from '@/resources/document/storageKey';
import type { FilePart, LoanRequest } from './filePart';

export type LoanPaper = FileRef & { part?: FilePart };

export type SharedFile = ReturnType<typeof sharedFileOf>;

const oldestFirst = (parts: FilePart[]) =>
  [...parts].sort((a, b) => (timeOf(a.createdDate) ?? 0) - (timeOf(b.createdDate) ?? 0));

/** Makes sense of a file's parts. */
export function sharedFileOf(request: LoanRequest, unsorted: FilePart[]) {
  const parts = oldestFirst(unsorted);
  const tasks = parts.filter(({ kind }) => kind === 'task');
  const applicant = request.applicant ?? tasks.find((task) => task.applicant)?.applicant;
  const said = parts
    .filter(({ kind }) => kind === 'comment')
    .map((part) => ({ part, event: readEvent(part.text) }));
  const events = said.flatMap(({ part, event }) => (event ? { part, event } : []));

  // A request that is sent again unchanged has the same reference. It keeps its papers and its
  // conversation, but starts again from the first stage.
  const sentAt = timeOf(request.createdDate) ?? 0;
  const history = events.filter(
    ({ part, event }) => !('item' in event) && (timeOf(part.createdDate) ?? Infinity) >= sentAt,
  );

  const { dpr } = request.details;
  const reportKey = dpr && keyOfAddress(dpr);
  const entries = parts.flatMap((part): ChecklistEntry<LoanPaper>[] => {
    const { ouid, key, name = '' } = part;
    const item = itemInTitle(part.text);
    if (part.kind === 'document')
      return item && key ? [{ item, paper: { key, name, ouid, part } }] : [];
    const event = events.find((each) => each.part === part)?.event;
    // The applicant can write in her own unit, but cannot accept her own papers.
    return event && 'item' in event && part.author !== applicant ? [event] : [];
  });
  const attached = reportKey
    ? [{ item: REPORT_ITEM, paper: { key: reportKey, name: fileNameOfKey(reportKey) } }]
    : [];

  return {
    tasks,
    history,
    latest: parts.at(-1),
    messages: said.flatMap(({ part, event }) => (event ? [] : part)),
    checklist: checklistOf<LoanPaper>(request.details, [...attached, ...entries]),
  };
}
