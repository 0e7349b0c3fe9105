import { plural, t } from '@lingui/core/macro';
import { dayOf, formatCalendarDate } from '@/domain/dates';
import { isOnlyCreditLeft, renewalDue, type OtherFile } from '@/domain/loanFile/afterSanction';
import { isWanted, itemLabel } from '@/domain/loanFile/checklist';
import { attemptWith, stillToDisburse } from '@/domain/loanFile/progress';
import { isDropped, isOpen } from '@/domain/loanFile/status';
import { formatRupees } from '@/domain/money';
import type { Loan } from '@/resources/loanFile/loanRequest';

export const rejectionReasonOf = ({ decisions }: Loan): string | undefined =>
  decisions.at(-1)?.reason;

interface NextStep {
  title: string;
  text: string;
  /** 0 while she can only wait, 1 for something to do, and 2 if a reviewer has asked for it. */
  urgency: 0 | 1 | 2;
  /** The checklist's item to send, if that is the step. */
  item?: string;
  isMessage?: boolean;
  isRenewal?: boolean;
}

/** Papers that a reviewer has sent back or asked for, and before a lender has the file, any missing. */
function paperToSend({ progress: { stage }, checklist }: Loan): NextStep | undefined {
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

function stepByStatus(file: Loan): Omit<NextStep, 'urgency'> {
  const { progress, status } = file;
  const lender = progress.lender ?? t`the lender`;
  switch (status) {
    case 'underReview':
      return {
        title: t`Loan application is under review`,
        text: t`You have sent everything that is needed for now.`,
      };
    case 'approved':
    case 'collecting':
      return {
        title: t`Your partner is preparing the file`,
        text: t`It goes to a lender once your documents have been checked.`,
      };
    case 'sent':
      return {
        title: t`${lender} has your file`,
        text: t`The lender may call you or visit. Keep your original documents ready.`,
      };
    case 'queried': {
      const { reason, dueBy } = attemptWith(progress.attempts, progress.lender)?.query ?? {};
      const due = dueBy && t`Answer by ${{ date: formatCalendarDate(dueBy) }}`;
      return { title: t`${lender} has a query`, text: [reason, due].filter(Boolean).join(' · ') };
    }
    case 'declined':
      return {
        title: t`${lender} has declined`,
        text: t`That is one lender’s answer. Your partner can send the file to another.`,
      };
    case 'sanctioned':
      return {
        title: t`${lender} has sanctioned ${{ amount: formatRupees(progress.sanctioned) }}`,
        text: isOnlyCreditLeft(progress)
          ? t`Read the sanction letter, and sign the lender’s papers. After that you can draw on the limit when you need it.`
          : t`Read the sanction letter, and sign the lender’s papers. The money is paid out after that.`,
      };
    case 'partlyDisbursed':
      return {
        title: t`${{ amount: formatRupees(progress.disbursed) }} has been disbursed`,
        text: isOnlyCreditLeft(progress)
          ? t`The other ${{ amount: formatRupees(stillToDisburse(progress)) }} is cash credit, which you draw when you need it.`
          : t`${{ amount: formatRupees(stillToDisburse(progress)) }} is still to come. Keep the bills for what you buy.`,
      };
    case 'disbursed':
    case 'claimed':
      return {
        title: t`Your loan has been disbursed`,
        text: t`Keep the bills for what you buy. The loan’s terms and dates are in your loan file.`,
      };
    case 'withdrawn':
      return { title: t`This request was withdrawn`, text: t`You can apply again.` };
    case 'closed':
      return { title: t`This request was closed`, text: t`You can apply again.` };
    case 'rejected': {
      const reason = rejectionReasonOf(file);
      const text = reason
        ? t`Reason: ${reason}`
        : t`No reason has been shared here yet. Ask your partner below.`;
      return { title: t`This request was rejected`, text };
    }
  }
}

function renewalStep({ progress }: Loan, others: OtherFile[]): NextStep | undefined {
  const renewal = renewalDue(progress, dayOf(), others);
  return (
    renewal && {
      title: t`Your cash credit is due for renewal on ${{ date: formatCalendarDate(renewal.due) }}`,
      text: t`Start from last year’s plan, and add your latest accounts.`,
      urgency: 1,
      isRenewal: true,
    }
  );
}

/** What the owner should do, or else where her loan stands. `others` are all her loans. */
export function nextStepOf(file: Loan, others: OtherFile[]): NextStep {
  const { status, brief } = file;
  const news = brief.newsFor.applicant;
  if (news?.kind === 'message') {
    const message = {
      title: t`You have a message`,
      text: news.text,
      urgency: 2,
      isMessage: true,
    } as const;
    // That a request has ended matters more than anything said before or after.
    return isDropped(status)
      ? {
          ...message,
          title: stepByStatus(file).title,
          text: `${stepByStatus(file).text} “${news.text}”`,
        }
      : message;
  }
  const paper = isOpen(status) ? paperToSend(file) : undefined;
  // A paper that was handed over in person stays asked for, and must not hide a renewal a year on.
  return (
    renewalStep(file, others) ??
    paper ?? { ...stepByStatus(file), urgency: status === 'queried' ? 1 : 0 }
  );
}
