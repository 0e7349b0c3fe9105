import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import type { Translatable } from '@/domain/i18n';
import type { AmountSought } from '@/domain/loanDescription';
import { PURPOSES } from '@/domain/projectReport/kinds';
import { LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { optionalAmount } from '@/shared/form/figureRules';
import { choice, crossFieldRule } from '@/shared/form/rules';
import { BLANK_REQUEST, costChecks, requestShape, toDetails } from './requestForm';

const loanShape = {
  loanType: choice(msg`Loan type is required`, LOAN_TYPES),
  loanSought: optionalAmount(),
  cashCredit: optionalAmount(),
  purpose: z.string(),
  limitNow: optionalAmount(),
  /** Not a field: Apply again sets it. */
  corrects: z.string(),
};

const fields = z.object({ ...requestShape, ...loanShape });
type ParsedLoan = z.output<typeof fields>;

/** False for an amount that failed to parse, since that already has its own error. */
const exceeds = (amount: unknown, limit: unknown) =>
  typeof amount === 'number' && amount > Number(limit ?? 0);

/** The rules for the loan sought, wherever it is typed. */
export const amountChecks = <Values extends AmountSought>(
  costOf: (values: Values) => number,
  tooMuch: Translatable = msg`The loan cannot be more than the total project cost`,
) => [
  crossFieldRule<Values>(
    'loanSought',
    tooMuch,
    (values) => !exceeds(values.loanSought, costOf(values)),
  ),
  crossFieldRule<Values>(
    'cashCredit',
    msg`Cash credit is a part of the loan, so it cannot be more than the loan`,
    ({ cashCredit, loanSought }) => !exceeds(cashCredit, loanSought),
  ),
];

export const loanSchema = z.pipe(
  fields.check(...costChecks, ...amountChecks((values: ParsedLoan) => toDetails(values).totalCost)),
  z.transform(({ loanSought, cashCredit, corrects, limitNow, purpose: chosen, ...values }) => {
    const purpose = PURPOSES.find(({ value }) => value === chosen)?.value;
    return {
      details: toDetails(values),
      loanSought,
      cashCredit: purpose === 'cashCredit' ? loanSought : cashCredit,
      purpose,
      limitNow: purpose && purpose !== 'start' ? limitNow : undefined,
      corrects,
    };
  }),
);

export type TypedLoan = z.input<typeof loanSchema>;

export const BLANK_LOAN: TypedLoan = {
  ...BLANK_REQUEST,
  loanType: '',
  loanSought: '',
  cashCredit: '',
  purpose: '',
  limitNow: '',
  corrects: '',
};
