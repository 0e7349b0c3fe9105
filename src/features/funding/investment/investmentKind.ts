import { requestInvestment } from '@/resources/workorder/workOrderSlice';
import type { RequestKind } from '../request/requestKind';
import {
  BLANK_INVESTMENT,
  investmentDraft,
  investmentSchema,
  type TypedInvestment,
} from './investmentForm';
import { investmentSteps } from './investmentSteps';

export const INVESTMENT: RequestKind<TypedInvestment> = {
  name: 'Investment',
  orderType: 'RequestInvestmentWorkorder',
  title: 'Ask for investment',
  intro: 'In 4 steps, put your business before investors. They will call your registered phone.',
  listPath: 'investments',
  createPath: 'newInvestment',
  steps: investmentSteps,
  schema: investmentSchema,
  blank: BLANK_INVESTMENT,
  draft: investmentDraft,
  send: requestInvestment,
};
