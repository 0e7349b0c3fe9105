import { requestLoan } from '@/resources/workorder/workOrderSlice';
import type { RequestKind } from '../request/requestKind';
import { BLANK_LOAN, loanDraft, loanSchema, type TypedLoan } from './loanForm';
import { loanSteps } from './loanSteps';

export const LOAN: RequestKind<TypedLoan> = {
  name: 'Loan',
  orderType: 'RequestLoanWorkorder',
  title: 'Apply for a loan',
  intro: 'In 4 steps, provide details and get a DPR for Loans!',
  listPath: 'loans',
  createPath: 'newLoan',
  steps: loanSteps,
  schema: loanSchema,
  blank: BLANK_LOAN,
  draft: loanDraft,
  send: requestLoan,
};
