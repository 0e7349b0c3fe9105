import { useState } from 'react';
import type { FundingDetails } from '@/resources/workorder/fundingRequest';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { requestLoan } from '@/resources/workorder/workOrderSlice';
import { useUnitOwner } from '@/session/useUnit';
import { Wizard } from '@/shared/form/wizard/Wizard';
import { useAppDispatch } from '@/shared/store/hooks';
import { RequestSubmitted } from '../request/RequestSubmitted';
import { BLANK_LOAN, loanDraft, loanSchema } from './loanForm';
import { loanSteps } from './loanSteps';

export const LOAN_WIZARD_INTRO = 'In 4 steps, provide details and get a DPR for Loans!';

export function LoanWizard({ onSeeRequests }: { onSeeRequests: () => void }) {
  const dispatch = useAppDispatch();
  const owner = useUnitOwner();
  const [order, setOrder] = useState<WorkOrder>();

  async function submit(details: FundingDetails, requestId: string) {
    setOrder(await dispatch(requestLoan({ details, requestId })).unwrap());
  }

  if (order) {
    const reset = () => setOrder(undefined);
    return <RequestSubmitted order={order} onSeeRequests={onSeeRequests} onReset={reset} />;
  }
  return (
    <Wizard
      label="Loan request"
      steps={loanSteps}
      schema={loanSchema}
      initial={BLANK_LOAN}
      draft={loanDraft}
      owner={owner}
      onSubmit={submit}
    />
  );
}
