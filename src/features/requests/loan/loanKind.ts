import { OrderType } from '@/domain/work';
import { requestLoan } from '@/resources/workorder/workOrderSlice';
import { BLANK_LOAN, loanSchema, type TypedLoan } from '@/widgets/requestForm/loanForm';
import { LOAN_DRAFT } from '@/widgets/requestForm/requestDraft';
import type { RequestKind } from '../requestKind';
import { loanSteps } from './loanSteps';

export const LOAN: RequestKind<TypedLoan> = {
  name: 'Loan',
  orderType: OrderType.loan,
  title: 'Apply for a loan',
  intro: 'In 4 steps, provide details and get a DPR for Loans!',
  listPath: 'loans',
  ...LOAN_DRAFT,
  steps: loanSteps,
  schema: loanSchema,
  blank: BLANK_LOAN,

  send: requestLoan,
};
