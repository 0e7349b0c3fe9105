import { msg } from '@lingui/core/macro';
import { REPORT_ITEM, type ChecklistItem } from '@/domain/loanFile/checklist';
import { readFile } from '@/resources/document/fileTransfers';
import { saveFile } from '@/shared/storage/saveFile';
import { createWrite } from '@/shared/store/thunks';
import type { LoanRequest } from './filePart';
import type { LoanPaper } from './sharedFile';

const safeName = (name: string) => name.replace(/[\\/:*?"<>|\p{Cc}]/gu, ' ').trim();

/** The report unless it was sent back, and every paper that has been accepted, in the checklist's order. */
export const papersForBank = (checklist: ChecklistItem<LoanPaper>[]) =>
  checklist.flatMap(({ name, state, papers }) => {
    // A later report replaces an earlier one.
    if (name === REPORT_ITEM) return papers.slice(-1).map((paper) => ({ item: name, paper }));
    return state === 'accepted' ? papers.map((paper) => ({ item: name, paper })) : [];
  });

/** One zip for the bank, with its files numbered in order. */
export const downloadLoanFile = createWrite(
  'loanFile/download',
  { failed: msg`Download failed` },
  async (
    { request, checklist }: { request: LoanRequest; checklist: ChecklistItem<LoanPaper>[] },
    context,
  ) => {
    const { zipSync } = await import('fflate');
    const entries = await Promise.all(
      papersForBank(checklist).map(async ({ item, paper }, index) => {
        const bytes = new Uint8Array(await (await readFile(paper, context)).arrayBuffer());
        const extension = /\.\w{1,5}$/.exec(paper.name)?.[0] ?? '';
        return [
          `${String(index + 1).padStart(2, '0')} ${safeName(item)}${extension}`,
          bytes,
        ] as const;
      }),
    );
    // Photos and PDFs are compressed already.
    const zip = zipSync(Object.fromEntries(entries), { level: 0 });
    saveFile(
      new Blob([zip]),
      `${safeName(request.details.businessName ?? '')} ${request.reference}.zip`.trim(),
    );
  },
);
