import type * as z from 'zod/mini';
import type { Translatable } from '@/domain/i18n';
import type { OrderType } from '@/domain/work';
import type { FundingRequest, requestLoan } from '@/resources/workorder/workOrderSlice';
import type { WizardStep } from '@/shared/form/wizard/useWizard';
import type { RequestDraft } from '@/widgets/requestForm/requestDraft';
import type { TypedRequest } from '@/widgets/requestForm/requestForm';

/** What sets a loan request apart from an investment request. They share their pages. */
export interface RequestKind<Typed extends TypedRequest> extends RequestDraft {
  orderType: OrderType;
  text: Record<'one' | 'all' | 'apply' | 'intro' | 'loadFailed' | 'underReview', Translatable>;
  listPath: 'loans' | 'investments';

  steps: WizardStep<Typed>[];
  schema: z.ZodMiniType<Omit<FundingRequest, 'requestId'>, Typed>;
  blank: Typed;

  send: typeof requestLoan;
}

export interface RequestProps<Typed extends TypedRequest> {
  kind: RequestKind<Typed>;
}
