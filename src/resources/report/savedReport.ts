import { timeOf } from '@/domain/dates';
import { isSameName } from '@/domain/search';
import { titleOf } from '@/resources/document/document';
import type { StoredDocument } from '../document/document';

/** A saved report is two of the unit's documents, tied by the id in their file names. */
export interface SavedReport {
  id: string;
  name: string;
  plan: StoredDocument;
  /** Missing if only the plan could be stored. */
  pdf?: StoredDocument;
}

const ENDINGS = { plan: 'plan.json', pdf: 'pdf' };

export type ReportPart = keyof typeof ENDINGS;

export const partName = (id: string, part: ReportPart): string =>
  `project-report-${id}.${ENDINGS[part]}`;

const idOf = (document: StoredDocument) =>
  /^project-report-([\da-f]{8})\.(?:plan\.json|pdf)$/.exec(document.name ?? '')?.[1];

export const isPartOfReport = (document: StoredDocument): boolean => idOf(document) !== undefined;

const savedAt = ({ plan }: SavedReport) => timeOf(plan.uploadedDate) ?? 0;

/** Newest first. */
function reportsIn(documents: StoredDocument[]): SavedReport[] {
  const byName = new Map(documents.map((document) => [document.name, document]));
  const reports = [...byName.values()].flatMap((plan) => {
    const id = idOf(plan);
    if (!id || plan.name !== partName(id, 'plan')) return [];
    return { id, name: titleOf(plan), plan, pdf: byName.get(partName(id, 'pdf')) };
  });
  return reports.sort((a, b) => savedAt(b) - savedAt(a));
}

/** Replacing a report deletes its PDF and then its plan. A plan left by that has a whole, newer namesake. */
const isLeftover = (report: SavedReport, index: number, newestFirst: SavedReport[]) =>
  !report.pdf &&
  newestFirst.slice(0, index).some(({ name, pdf }) => pdf && isSameName(name, report.name));

export const savedReportsIn = (documents: StoredDocument[]): SavedReport[] =>
  reportsIn(documents).filter((...args) => !isLeftover(...args));

export const leftoversIn = (documents: StoredDocument[]): SavedReport[] =>
  reportsIn(documents).filter(isLeftover);

/** Those saved by `time`, going back from it, and then the later ones, going forward. */
export const nearestTo = (time: number, newestFirst: SavedReport[]): SavedReport[] => [
  ...newestFirst.filter((report) => savedAt(report) <= time),
  ...newestFirst.filter((report) => savedAt(report) > time).reverse(),
];
