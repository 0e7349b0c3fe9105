import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { translate } from '../i18n';
import { isSameName, searchable } from '../search';
import { LoanType } from '../work';
import type { ItemEvent } from './events';

interface Applicant {
  loanType?: string | null;
  entityType?: string | null;
  yearsInBusiness?: string | number | null;
}

interface StandardItem {
  /** The stored name, which can never change. */
  value: string;
  label: MessageDescriptor;
  hint?: MessageDescriptor;
  isFor?: (applicant: Applicant) => boolean;
}

const isRunning = ({ yearsInBusiness }: Applicant) => String(yearsInBusiness ?? 0) !== '0';
const isPmegp = ({ loanType }: Applicant) => loanType === LoanType.pmegp;

// eslint-disable-next-line lingui/no-unlocalized-strings -- a stored value
export const REPORT_ITEM = 'Project report';

/** In the order that a bank reads them. */
// prettier-ignore
const STANDARD: StandardItem[] = [
  { value: REPORT_ITEM, label: msg`Project report` },
  { value: 'Identity and address proof', label: msg`Identity and address proof`, hint: msg`For Aadhaar, send the masked copy, which hides all but the last four digits` },
  { value: 'PAN', label: msg`PAN card` },
  { value: 'Photograph', label: msg`Photograph`, hint: msg`A recent one of the owner, in passport size` },
  { value: 'Bank statement', label: msg`Bank statement`, hint: msg`For the last six months` },
  { value: 'Udyam certificate', label: msg`Udyam certificate` },
  { value: 'Proof of premises', label: msg`Proof of premises`, hint: msg`A rent agreement, lease or tax receipt` },
  { value: 'Quotations', label: msg`Quotations`, hint: msg`From the sellers of what you will buy` },
  { value: 'Income-tax returns', label: msg`Income-tax returns`, isFor: isRunning },
  { value: 'GST returns', label: msg`GST returns`, isFor: isRunning },
  { value: 'Partnership deed', label: msg`Partnership deed`, isFor: ({ entityType }) => entityType === 'Partnership' },
  { value: 'Incorporation papers', label: msg`Incorporation papers`, isFor: ({ entityType }) => entityType === 'Company' || entityType === 'LLP' },
  { value: 'Education certificate', label: msg`Education certificate`, isFor: isPmegp },
  { value: 'Category certificate', label: msg`Category certificate`, hint: msg`If you claim a special category`, isFor: isPmegp },
  { value: 'Rural-area certificate', label: msg`Rural-area certificate`, hint: msg`If the business is in a village`, isFor: isPmegp },
];

const standardItem = (name: string) => STANDARD.find(({ value }) => value === name);

/** An item's name in the user's language. One that a reviewer has added is shown as written. */
export const itemLabel = (name: string): string => translate(standardItem(name)?.label ?? name);

export const itemHint = (name: string): string => translate(standardItem(name)?.hint ?? '');

/** The stored name for what a reviewer has typed, which may be a standard item in her language. */
export const itemNamed = (typed: string): string =>
  STANDARD.find(
    ({ value, label }) => isSameName(value, typed) || isSameName(translate(label), typed),
  )?.value ?? typed;

export interface ChecklistItem<Paper> {
  name: string;
  state: 'missing' | 'sent' | 'accepted' | 'returned' | 'waived';
  /** Why it was sent back or asked for. */
  reason?: string;
  /** Whether a reviewer has asked for it by name. */
  isAsked: boolean;
  /** Its papers, without any that were sent back. */
  papers: Paper[];
}

export type ChecklistEntry<Paper> = ItemEvent | { item: string; paper: Paper };

const STATE_AFTER = {
  Requested: 'missing',
  Accepted: 'accepted',
  Returned: 'returned',
  Waived: 'waived',
} as const;

/** The checklist, after uploads and reviewers' verdicts in the order that they happened. */
export function checklistOf<Paper>(
  applicant: Applicant,
  entries: ChecklistEntry<Paper>[],
): ChecklistItem<Paper>[] {
  const blank = (name: string): ChecklistItem<Paper> => ({
    name,
    state: 'missing',
    isAsked: false,
    papers: [],
  });
  const names = STANDARD.filter(({ isFor }) => isFor?.(applicant) ?? true).map(
    ({ value }) => value,
  );
  const items = new Map(names.map((name) => [searchable(name), blank(name)]));

  for (const entry of entries) {
    const key = searchable(entry.item);
    const item = items.get(key) ?? blank(entry.item);
    if ('paper' in entry) {
      items.set(key, {
        ...item,
        state: 'sent',
        reason: undefined,
        papers: [...item.papers, entry.paper],
      });
      continue;
    }
    const papers = entry.word === 'Returned' ? [] : item.papers;
    // An accepted paper may since have been deleted.
    const state =
      entry.word === 'Accepted' && papers.length === 0 ? 'missing' : STATE_AFTER[entry.word];
    items.set(key, {
      ...item,
      state,
      reason: entry.reason,
      papers,
      isAsked: entry.word === 'Requested',
    });
  }
  return [...items.values()];
}

export const isWanted = ({ state }: ChecklistItem<unknown>): boolean =>
  state === 'missing' || state === 'returned';

/** For "4 of 7 received". A waived item counts as neither. */
export function countReceived(items: ChecklistItem<unknown>[]) {
  const needed = items.filter(({ state }) => state !== 'waived');
  return { received: needed.filter((item) => !isWanted(item)).length, total: needed.length };
}
