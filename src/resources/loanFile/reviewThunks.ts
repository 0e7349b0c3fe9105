import { msg, t } from '@lingui/core/macro';
import { createSlice, isAnyOf, isPending } from '@reduxjs/toolkit';
import { dayOf, newestFirst } from '@/domain/dates';
import {
  addToSummary,
  DECISION_WORDS,
  eventsInSummary,
  isDecision,
  missingFrom,
  writeEvent,
  type FileEvent,
  type StageEvent,
} from '@/domain/loanFile/events';
import { LOAN_STAGES, progressOf, stillToDisburse } from '@/domain/loanFile/progress';
import { formatRupees } from '@/domain/money';
import { isOutOfReach } from '@/resources/orgunit/apiAs';
import { saveWork } from '@/resources/work/updateWork';
import type { WorkItem } from '@/resources/work/workItem';
import { REASON_PREFIX } from '@/resources/workline/comment';
import { listComments, selectKnownComments } from '@/resources/workline/commentSlice';
import { outcomeOf } from '@/resources/workorder/outcome';
import { ApiError, toFailure } from '@/shared/http/failure';
import { enqueue } from '@/shared/store/enqueue';
import { slices, type RootState } from '@/shared/store/rootReducer';
import { createWrite, type ThunkContext, type WriteContext } from '@/shared/store/thunks';
import { requestOfItem } from './filePart';
import { createWriter } from './fileWriter';
import { fileParts } from './loanFileSlice';
import type { SharedFile } from './sharedFile';

interface Step {
  /** The request as the reviewer saw it. */
  item: WorkItem;
  event: FileEvent;
  /** The next follow-up, or empty for none. Left as it is if undefined. */
  followUp?: string;
}

/** The form has checked the amount, but a colleague may have recorded a disbursal since. */
function refuseIfPaidSince(event: FileEvent, current: WorkItem) {
  const left = stillToDisburse(progressOf(eventsInSummary(current.summary)));
  if (event.word !== 'Disbursed' || (event.amount ?? 0) <= (left ?? Infinity)) return;
  throw new ApiError(
    'refused',
    t`The file has changed since you opened it, and only ${{ left: formatRupees(left) }} of the sanction is left. Check its timeline.`,
  );
}

/** Adds an event to the reviewers' own record, on top of whatever a colleague has added meanwhile. */
export const recordStep = createWrite(
  'loanFile/recordStep',
  { failed: msg`Recording the step failed` },
  ({ item, event, followUp }: Step, context) => {
    const seen = eventsInSummary(item.summary);
    const changes = {
      summary: addToSummary(item.summary, event),
      ...(followUp !== undefined && { dueDate: followUp }),
    };
    return saveWork({ original: item, changes }, context, {
      overrides: ['summary', 'dueDate'],
      followsApproval: true,
      adjust(current) {
        const added = missingFrom(seen, eventsInSummary(current.summary));
        // An earlier try has arrived, or a colleague has recorded the same thing.
        const isThere = missingFrom(added, [event]).length === 0;
        if (!isThere) refuseIfPaidSince(event, current);
        const summary = isThere ? (current.summary ?? '') : addToSummary(current.summary, event);
        const { stage, lender = '' } = progressOf(eventsInSummary(summary));
        return { summary, secondaryTag: LOAN_STAGES[stage].value, primaryTag: lender };
      },
    });
  },
);

/** The decision to pass on, if the last one that the applicant was told is out of date. */
function untoldDecision(item: WorkItem, told: FileEvent[]): StageEvent | undefined {
  const last = told.findLast(isDecision)?.word ?? DECISION_WORDS.underReview;
  const outcome = outcomeOf(item);
  const word = outcome !== 'closed' && DECISION_WORDS[outcome];
  return word && word !== last ? { word, date: dayOf() } : undefined;
}

/** What the reviewers' record holds and the shared side does not, oldest first. */
export function untoldEvents(item: WorkItem, { history }: SharedFile): FileEvent[] {
  const told = history.map(({ event }) => event);
  const decision = untoldDecision(item, told);
  const steps = missingFrom(told, eventsInSummary(item.summary));
  if (!decision) return steps;
  return decision.word === 'Rejected' ? [...steps, decision] : [decision, ...steps];
}

async function rejectionReason({ identifier }: WorkItem, context: ThunkContext) {
  const { rows } = await listComments(identifier, context);
  // The reason has only just been saved, so the backend's list may still lack it.
  const known = selectKnownComments(context.getState(), identifier);
  const reason = newestFirst([...known, ...rows]).find(({ comment }) =>
    comment?.startsWith(REASON_PREFIX),
  );
  return reason?.comment?.slice(REASON_PREFIX.length);
}

async function tell(item: WorkItem, context: WriteContext): Promise<boolean> {
  const opened = await createWriter(requestOfItem(item), context).catch((error: unknown) => {
    if (!isOutOfReach(toFailure(error))) throw error;
  });
  if (!opened) return false;
  for (const event of untoldEvents(item, opened.file)) {
    const reason =
      event.word === 'Rejected' ? { reason: await rejectionReason(item, context) } : {};
    await opened.say(writeEvent({ ...event, ...reason }));
  }
  context.dispatchIfCurrent(fileParts.changed());
  return true;
}

/**
 * Brings the applicant's side up to date with the reviewers' record. It writes only what is
 * missing, so anyone can run it again. Resolves with false if the user has no rights in her unit.
 */
export const tellApplicant = createWrite(
  'loanFile/tellApplicant',
  { failed: msg`Saved in your record, but the applicant has not been told` },
  // Two runs at once would each find the same event missing.
  (item: WorkItem, context) => enqueue(`tell/${item.identifier}`, () => tell(item, context)),
);

declare module '@/shared/store/rootReducer' {
  interface Slices {
    stepsBeingSaved: number;
  }
}

const saving = createSlice({
  name: 'stepsBeingSaved',
  initialState: 0,
  reducers: {},
  extraReducers: (builder) =>
    builder
      .addMatcher(isPending(recordStep, tellApplicant), (count) => count + 1)
      .addMatcher(isAnyOf(recordStep.settled, tellApplicant.settled), (count) =>
        Math.max(count - 1, 0),
      ),
}).injectInto(slices);

/** True between the two halves of a write, when the applicant's side is bound to be behind. */
export const selectIsTelling = (state: RootState): boolean => saving.selectSlice(state) > 0;
