import { randomUUID } from 'node:crypto';
import { checklistOf, REPORT_ITEM } from '@/domain/loanFile/checklist';
import { addToSummary, writeEvent, type StageEvent } from '@/domain/loanFile/events';
import { paperTitle, taskTitle } from '@/domain/loanFile/marks';
import { LOAN_STAGES, progressOf } from '@/domain/loanFile/progress';
import { referenceOf } from '@/domain/loanFile/reference';
import type { WorkItem } from '@/resources/work/workItem';
import { DOCUMENT } from '../api/documents';
import { WORKLINE } from '../api/worklines';
import { storeFile } from '../files/fileStore';
import { WORK } from '../records';
import type { World } from '../world';
import { daysAgo } from './dates';
import { samplePdf } from './samplePdf';

/** A step, some days ago. Amounts are in thousands of rupees. */
type DemoStep = [
  age: number,
  word: StageEvent['word'],
  lender?: string,
  amount?: number,
  reason?: string,
];

export interface DemoFile {
  steps: DemoStep[];
  /** In days from today. */
  followUp?: number;
  /** How many items of the checklist have been accepted. All of them, if left out. */
  accepted?: number;
  /** What is wrong with the item after those. */
  sentBack?: string;
  /** From the reviewer and the owner in turn. */
  messages?: string[];
}

const dayAgo = (age: number) => daysAgo(age).slice(0, 10);

/** Writes both sides of a loan file, as the app would have. Returns the reviewers' item. */
export function seedLoanFile(world: World, item: WorkItem, file: DemoFile, age: number): WorkItem {
  const { db } = world;
  const ouid = item.clientOrg ?? '';
  const details = item.details?.loanRequestDetails ?? {};
  const [owner, reviewer] = [item.createdBy, item.username];
  const reference = referenceOf(details);
  const workId = randomUUID();
  const task = {
    identifier: workId,
    type: 'Task',
    status: 'INPROGRESS',
    title: taskTitle(reference),
    taskSummary: reference,
  };
  db.put(
    WORK,
    workId,
    { ...task, detail: item.detail, createdBy: owner, createdDate: item.createdDate },
    [ouid],
  );

  function say(comment: string, daysOld: number, createdBy = reviewer) {
    const line = { identifier: randomUUID(), workId, type: 'comment', comment, createdBy };
    db.put(WORKLINE, line.identifier, { ...line, createdDate: daysAgo(daysOld) }, [ouid]);
  }

  const sample = samplePdf('A sample document', [
    'This is a sample file about a fictional business.',
  ]);
  const { key } = storeFile(
    world,
    ouid,
    { name: 'Sample.pdf', contentType: 'application/pdf' },
    sample,
  );

  function upload(name: string) {
    const document = {
      identifier: randomUUID(),
      name: `${name}.pdf`,
      title: paperTitle(name),
      key,
      type: '',
      workId,
    };
    db.put(
      DOCUMENT,
      document.identifier,
      { ...document, uploadedBy: owner, uploadedDate: daysAgo(age - 2) },
      [ouid],
    );
  }

  const { accepted = Infinity, sentBack, messages = [], followUp } = file;
  for (const [index, { name }] of checklistOf(details, []).entries()) {
    const verdict = index < accepted ? 'Accepted' : index === accepted && sentBack && 'Returned';
    if (!verdict) continue;
    if (name !== REPORT_ITEM) upload(name);
    say(
      writeEvent({
        word: verdict,
        item: name,
        reason: verdict === 'Returned' ? sentBack : undefined,
      }),
      age - 3,
    );
  }
  messages.forEach((message, index) =>
    say(message, age - 3.1 - index / 10, index % 2 ? owner : reviewer),
  );

  const events = file.steps.map(([daysOld, word, lender, thousands, reason]) => ({
    daysOld,
    event: { word, date: dayAgo(daysOld), lender, amount: thousands && thousands * 1_000, reason },
  }));
  if (item.chosenAction === 'APPROVED')
    say(writeEvent({ word: 'Approved', date: dayAgo(age - 0.5) }), age - 0.5);
  for (const { daysOld, event } of events) say(writeEvent(event), daysOld);

  const { stage, lender } = progressOf(events.map(({ event }) => event));
  return db.put(WORK, item.identifier, {
    ...item,
    summary: events.reduce((summary, { event }) => addToSummary(summary, event), ''),
    secondaryTag: LOAN_STAGES[stage].value,
    primaryTag: lender,
    dueDate: followUp === undefined ? undefined : dayAgo(-followUp),
  });
}
