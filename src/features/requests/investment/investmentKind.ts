import { OrderType } from '@/domain/work';
import { requestInvestment } from '@/resources/workorder/workOrderSlice';
import {
  BLANK_INVESTMENT,
  investmentSchema,
  type TypedInvestment,
} from '@/widgets/requestForm/investmentForm';
import { INVESTMENT_DRAFT } from '@/widgets/requestForm/requestDraft';
import type { RequestKind } from '../requestKind';
import { investmentSteps } from './investmentSteps';

export const INVESTMENT: RequestKind<TypedInvestment> = {
  name: 'Investment',
  orderType: OrderType.investment,
  title: 'Ask for investment',
  intro: 'In 4 steps, put your business before investors. They will call your registered phone.',
  listPath: 'investments',
  ...INVESTMENT_DRAFT,
  steps: investmentSteps,
  schema: investmentSchema,
  blank: BLANK_INVESTMENT,

  send: requestInvestment,
};
