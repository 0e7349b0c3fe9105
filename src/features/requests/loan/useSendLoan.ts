import { t } from '@lingui/core/macro';
import { useNavigate } from 'react-router-dom';
import { dayOf, daysBetween, formatDate } from '@/domain/dates';
import { renewalOf } from '@/domain/loanFile/afterSanction';
import { referenceOf } from '@/domain/loanFile/reference';
import { isDropped, isRevisable } from '@/domain/loanFile/status';
import { formatRupees } from '@/domain/money';
import { fetchEarlierFiles } from '@/resources/loanFile/earlierFiles';
import { requestOfOrder, type Loan } from '@/resources/loanFile/loanRequest';
import { reviseLoan, updateFileTask } from '@/resources/loanFile/sharedThunks';
import { requestLoan, type FundingRequest } from '@/resources/workorder/workOrderSlice';
import { useUnit, useUnitOwner } from '@/session/useUnit';
import { ApiError } from '@/shared/http/failure';
import { useAppDispatch } from '@/shared/store/hooks';
import { askUser } from '@/shared/ui/dialogs/ChoiceDialog';
import type { SendRequest } from '../requestKind';

/** After this, a new request is taken for a new loan, since papers go out of date. */
const CORRECTED_WITHIN_DAYS = 90;

async function ask<const Choice>(question: Parameters<typeof askUser<Choice>>[0]): Promise<Choice> {
  const answer = await askUser(question);
  if (answer === undefined) throw new ApiError('cancelled', t`Nothing was sent.`);
  return answer;
}

/** A request made afresh, as from a new report, may still be a correction of the last one. */
async function askIfCorrects(latest?: Loan): Promise<string | undefined> {
  if (
    !latest ||
    !isDropped(latest.status) ||
    daysBetween(latest.received, dayOf()) > CORRECTED_WITHIN_DAYS
  )
    return undefined;
  const isCorrection = await ask({
    title: t`Does this correct your last request?`,
    text: t`If it does, the documents and conversation of your request of ${{ date: formatDate(latest.request.createdDate) }} carry over.`,
    choices: [
      { value: false, label: t`No, it is another loan` },
      { value: true, label: t`Yes, it is a correction` },
    ],
  });
  return isCorrection ? latest.request.reference : undefined;
}

/** Sends a loan request and starts its file. One that would take over a live file changes that file instead. */
export function useSendLoan(): SendRequest {
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const { paths } = useUnit();
  const { ouid, username } = useUnitOwner();

  async function changeInstead(file: Loan, sought: FundingRequest) {
    const { reference } = file.request;
    const amount = sought.loanSought;
    const isChange =
      amount !== undefined && amount !== file.sought.loanSought && isRevisable(file.status);
    const changes = await ask({
      title: t`You have already sent this request`,
      text: renewalOf(file.progress)
        ? t`It is loan file ${reference}. To renew its cash credit, attach this year’s report, which you can start from that file.`
        : t`It is loan file ${reference}. For another loan, enter what that one will pay for.`,
      choices: [
        { value: false, label: t`Open the loan file` },
        ...(isChange
          ? [{ value: true, label: t`Change its amount to ${{ amount: formatRupees(amount) }}` }]
          : []),
      ],
    });
    if (changes) await dispatch(reviseLoan({ file, sought })).unwrap();
    void navigate(paths.loanFile(reference));
  }

  return async (request) => {
    const [same, corrected, latest] = await dispatch(
      fetchEarlierFiles([referenceOf(request.details), request.corrects]),
    ).unwrap();
    // If this very form's answer was lost, sending it again finds the first try.
    const isRetry =
      same?.request.id === request.requestId && same.sought.loanSought === request.loanSought;
    const live = [same, corrected].find((file) => file && !isDropped(file.status));
    if (live && !isRetry) {
      await changeInstead(live, request);
      return undefined;
    }

    const corrects = request.corrects || (same ? undefined : await askIfCorrects(latest));
    const order = await dispatch(requestLoan({ ...request, corrects })).unwrap();
    const sent = { ...requestOfOrder(order, ouid), applicant: username };
    void dispatch(updateFileTask({ request: sent, submissions: [] }));
    return order;
  };
}
