import { plural, t } from '@lingui/core/macro';
import { LIMITS } from '@/domain/limits';
import { isWanted, itemLabel } from '@/domain/loanFile/checklist';
import { isDecision, readMessage } from '@/domain/loanFile/events';
import { isFinished, progressOf, stillToDisburse } from '@/domain/loanFile/progress';
import { formatRupees } from '@/domain/money';
import type { SharedFile } from '@/resources/loanFile/sharedFile';
import { outcomeOf, type Outcome } from '@/resources/workorder/outcome';
import type { WorkOrder } from '@/resources/workorder/workOrder';

const OUTCOME_AFTER: Partial<Record<string, Outcome>> = {
  Approved: 'approved',
  Rejected: 'rejected',
  Reopened: 'underReview',
};

/** Where a request stands, as far as its owner can know. */
export function ownerViewOf(order: WorkOrder, file: SharedFile | undefined) {
  const events = file?.history.map(({ event }) => event) ?? [];
  const progress = progressOf(events);
  const decision = progress.events.findLast(isDecision);
  // The backend may not pass a decision on to the work order.
  const outcome =
    order.status || order.chosenAction
      ? outcomeOf(order)
      : (OUTCOME_AFTER[decision?.word ?? ''] ?? 'underReview');
  const isDropped = outcome === 'rejected' || outcome === 'closed';
  return {
    events,
    progress,
    outcome,
    isDropped,
    reason: decision?.word === 'Rejected' ? decision.reason : undefined,
  };
}

export type OwnerView = ReturnType<typeof ownerViewOf>;

interface NextStep {
  title: string;
  text: string;
  /** 0 while she can only wait, 1 for something to do, and 2 if a reviewer has asked for it. */
  urgency: 0 | 1 | 2;
  /** The checklist's item to send, if that is the step. */
  item?: string;
}

/** Papers that a reviewer has sent back or asked for, and before a lender has the file, any missing. */
function paperToSend(
  { progress: { stage } }: OwnerView,
  { checklist }: SharedFile,
): NextStep | undefined {
  const returned = checklist.find(({ state }) => state === 'returned');
  if (returned) {
    return {
      title: t`Send again: ${{ item: itemLabel(returned.name) }}`,
      text: returned.reason ?? '',
      urgency: 2,
      item: returned.name,
    };
  }
  const isCollecting = stage === 'received' || stage === 'collecting';
  const wanted = checklist.filter((item) => isWanted(item) && (item.isAsked || isCollecting));
  const first = wanted.find(({ isAsked }) => isAsked) ?? wanted[0];
  if (!first) return undefined;
  const count = plural(wanted.length, {
    one: 'It is the last document that is missing.',
    other: '# documents are missing. A photo from your phone will do.',
  });
  return {
    title: t`Send a document: ${{ item: itemLabel(first.name) }}`,
    text: [first.reason, count].filter(Boolean).join(' '),
    urgency: first.isAsked ? 2 : 1,
    item: first.name,
  };
}

function whileWaiting({ progress, outcome }: OwnerView): Omit<NextStep, 'urgency'> {
  const lender = progress.lender ?? t`the lender`;
  switch (progress.stage) {
    case 'received':
    case 'collecting':
      return outcome === 'approved' || progress.stage === 'collecting'
        ? {
            title: t`Your partner is preparing the file`,
            text: t`It goes to a lender once your documents have been checked.`,
          }
        : {
            title: t`Loan application is under review`,
            text: t`You have sent everything that is needed for now.`,
          };
    case 'sent':
      return {
        title: t`${lender} has your file`,
        text: t`The lender may call you or visit. Keep your original documents ready.`,
      };
    case 'declined':
      return {
        title: t`${lender} has declined`,
        text: t`That is one lender’s answer. Your partner can send the file to another.`,
      };
    case 'sanctioned':
      return {
        title: t`${lender} has sanctioned ${{ amount: formatRupees(progress.sanction?.amount) }}`,
        text: t`Read the sanction letter, and sign the lender’s papers. The money is paid out after that.`,
      };
    case 'partlyDisbursed':
      return {
        title: t`${{ amount: formatRupees(progress.disbursed) }} has been disbursed`,
        text: t`${{ amount: formatRupees(stillToDisburse(progress)) }} is still to come. Keep the bills for what you buy.`,
      };
    case 'disbursed':
    case 'claimed':
      return {
        title: t`Your loan has been disbursed`,
        text: t`Ask the lender when your first instalment is due, and keep the bills for what you buy.`,
      };
    case 'withdrawn':
      return { title: t`This request was withdrawn`, text: t`You can apply again.` };
  }
}

function whenOver({ outcome, reason }: OwnerView): Omit<NextStep, 'urgency'> {
  if (outcome === 'closed')
    return { title: t`This request was closed`, text: t`You can apply again.` };
  const text = reason
    ? t`Reason: ${reason}`
    : t`No reason has been shared here yet. Ask your partner below.`;
  return { title: t`This request was rejected`, text };
}

/** For `username`, who is the owner or a colleague. */
export function nextStepOf(view: OwnerView, file: SharedFile, username: string): NextStep {
  if (view.isDropped) return { ...whenOver(view), urgency: 0 };
  const paper = isFinished(view.progress.stage) ? undefined : paperToSend(view, file);
  if (paper?.urgency === 2) return paper;

  // A message waits for an answer until anything else happens.
  const { latest, messages } = file;
  if (latest && messages.includes(latest) && latest.author !== username) {
    return {
      title: t`You have a message`,
      text: readMessage(latest.text).slice(0, LIMITS.titleLength),
      urgency: 2,
    };
  }
  return paper ?? { ...whileWaiting(view), urgency: 0 };
}
