import { screen, waitFor, within } from '@testing-library/dom';
import { expect } from 'vitest';
import { dayOf } from '@/domain/dates';
import { STEP_HEADING } from '@/domain/loanFile/events';
import { referenceOf } from '@/domain/loanFile/reference';
import { linesOfSummary, nextNumber, stepsIn, writeStep } from '@/domain/loanFile/steps';
import { WORKLINE } from '@/sandbox/api/worklines';
import { WORK } from '@/sandbox/records';
import { fill, openApp, press, user } from '../../support/app';
import { findStored, world } from '../../support/backend';

/** The latest loan for a project of this cost. */
export const loanCosting = (cost) =>
  findStored('work', { type: 'LOANREQ' }).find(
    ({ details }) => details.loanRequestDetails.totalCost === cost,
  );

/** Asha Foods has one loan that is collecting documents, and one that was filed with no task. */
export const COLLECTING = 6_50_000;
export const UNTOUCHED = 21_00_000;

export const referenceFor = (cost) => referenceOf(loanCosting(cost).details.loanRequestDetails);
export const tasksOf = (cost) => findStored('work', { taskSummary: referenceFor(cost) });

/** The shared side's comments that start so, without any step's number. */
export const said = (cost, start) =>
  tasksOf(cost)
    .flatMap(({ identifier }) => findStored('workline', { workId: identifier }))
    .map(({ comment }) => comment.replace(STEP_HEADING, ''))
    .filter((comment) => comment.startsWith(start));

const stepsOf = (cost) => stepsIn(linesOfSummary(loanCosting(cost).summary));
export const recorded = (cost) => stepsOf(cost).map(({ event }) => event.word ?? event.kind);

/** Stores the comment of a colleague's step, whose copies have not been written yet. */
export function recordAs(name, cost, step) {
  const { identifier: workId } = loanCosting(cost);
  const comment = writeStep(
    { kind: 'step', date: dayOf(), ...step },
    nextNumber(stepsOf(cost)),
    name,
  );
  const line = {
    identifier: comment,
    workId,
    type: 'comment',
    comment,
    createdDate: new Date().toISOString(),
  };
  world.db.put(WORKLINE, line.identifier, line, world.db.viewersOf(WORK, workId));
}

export const review = (cost, as = 'partner', unit = 'deccan-partners') =>
  openApp(`/${unit}/loan-review/${loanCosting(cost).identifier}`, { as });
export const own = (cost, as = 'owner') =>
  openApp(`/asha-foods/loan-file/${referenceFor(cost)}`, { as });

export const dialog = () => within(screen.getByRole('dialog'));
export const click = async (label) => user.click(await screen.findByLabelText(label));
export const expectItem = (name, pattern) =>
  waitFor(() => expect(screen.getByLabelText(name, { selector: 'li' })).toHaveTextContent(pattern));
export const upload = async (item, name, content = 'paper') =>
  user.upload(await screen.findByLabelText(`File for ${item}`), new File([content], name));

export async function sendToLender(lender = 'Canara Bank') {
  await press('Record another step');
  await fill({ Lender: lender });
  await press('Record', dialog());
}
