import type * as z from 'zod/mini';
import type { RequestOrderType } from '@/resources/workorder/workOrder';
import type { FundingRequest, requestLoan } from '@/resources/workorder/workOrderSlice';
import type { WizardDraft } from '@/shared/form/wizard/draft';
import type { WizardStep } from '@/shared/form/wizard/useWizard';
import type { Entry } from '@/shared/storage/entries';
import type { TypedRequest } from './requestForm';

/** What sets a loan request apart from an investment request. They share their pages. */
export interface RequestKind<Typed extends TypedRequest> {
  name: 'Loan' | 'Investment';
  orderType: RequestOrderType;
  title: string;
  intro: string;
  listPath: 'loans' | 'investments';
  createPath: 'newLoan' | 'newInvestment';
  steps: WizardStep<Typed>[];
  schema: z.ZodMiniType<Omit<FundingRequest, 'requestId'>, Typed>;
  blank: Typed;
  draft: Entry<WizardDraft>;
  send: typeof requestLoan;
}

export interface RequestProps<Typed extends TypedRequest> {
  kind: RequestKind<Typed>;
}
