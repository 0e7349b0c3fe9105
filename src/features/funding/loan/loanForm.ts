import * as z from 'zod/mini';
import { LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { optionalAmount } from '@/shared/form/figureRules';
import { choice } from '@/shared/form/rules';
import { defineWizardDraft } from '@/shared/form/wizard/draft';
import { BLANK_REQUEST, costChecks, requestShape, toDetails } from '../request/requestForm';

const loanShape = { loanType: choice('Loan type', LOAN_TYPES), loanSought: optionalAmount() };

export const loanSchema = z.pipe(
  z.object({ ...requestShape, ...loanShape }).check(...costChecks),
  z.transform(({ loanSought, ...values }) => ({ details: toDetails(values), loanSought })),
);

export type TypedLoan = z.input<typeof loanSchema>;

export const BLANK_LOAN: TypedLoan = { ...BLANK_REQUEST, loanType: '', loanSought: '' };

export const loanDraft = defineWizardDraft('loan');
