import * as z from 'zod/mini';
import { LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { choice } from '@/shared/form/rules';
import { defineWizardDraft } from '@/shared/form/wizard/draft';
import { BLANK_REQUEST, costChecks, requestShape, toDetails } from '../request/requestForm';

export const loanSchema = z.pipe(
  z.object({ ...requestShape, loanType: choice('Loan type', LOAN_TYPES) }).check(...costChecks),
  z.transform((values) => toDetails(values)),
);

export type TypedLoan = z.input<typeof loanSchema>;

export const BLANK_LOAN: TypedLoan = { ...BLANK_REQUEST, loanType: '' };

export const loanDraft = defineWizardDraft('loan');
