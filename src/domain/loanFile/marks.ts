import { WorkType } from '../work';

// How a loan file's task and documents are told from a unit's others.
/* eslint-disable lingui/no-unlocalized-strings -- stored values */

/** The reference of the loan file that a task stands for, if it does. */
export const referenceInTask = (task: {
  type?: string | null;
  taskSummary?: string | null;
}): string | undefined =>
  task.type === WorkType.task ? /^LF-[\dA-F]{8}$/.exec(task.taskSummary ?? '')?.[0] : undefined;

export const taskTitle = (reference: string): string => `Loan file ${reference}`;

const PAPER = 'Loan file: ';

export const paperTitle = (item: string): string => PAPER + item;

/** The item of the checklist that a document answers, if any. */
export const itemInTitle = (title: string | null | undefined): string | undefined =>
  title?.startsWith(PAPER) ? title.slice(PAPER.length) : undefined;
