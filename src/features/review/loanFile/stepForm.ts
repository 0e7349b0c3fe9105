import { msg, t } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { dayOf, daysAhead, formatCalendarDate } from '@/domain/dates';
import type { Translatable } from '@/domain/i18n';
import { LIMITS } from '@/domain/limits';
import type { LoanStep } from '@/domain/loanFile/events';
import { stillToDisburse, type LoanStage, type Progress } from '@/domain/loanFile/progress';
import { formatRupees } from '@/domain/money';
import { formatNumber } from '@/domain/numbers';
import type { LoanSummary } from '@/resources/loanFile/loanSummary';
import { optionalDate } from '@/shared/form/DateInput';
import { optionalAmount } from '@/shared/form/figureRules';
import { choice, crossFieldRule, optionalText, withMessage } from '@/shared/form/rules';

interface StepKind {
  value: LoanStep;
  label: Translatable;
  asks: ('lender' | 'amount' | 'reason')[];
}

export const STEP_KINDS: StepKind[] = [
  { value: 'Collecting', label: msg`Start collecting documents`, asks: [] },
  { value: 'Sent', label: msg`Sent to a lender`, asks: ['lender'] },
  { value: 'Declined', label: msg`Declined by a lender`, asks: ['lender', 'reason'] },
  { value: 'Sanctioned', label: msg`Sanctioned`, asks: ['lender', 'amount'] },
  { value: 'Disbursed', label: msg`Disbursed`, asks: ['lender', 'amount'] },
  { value: 'Claimed', label: msg`Subsidy claimed`, asks: ['amount'] },
  { value: 'Withdrawn', label: msg`Withdrawn`, asks: ['reason'] },
];

export const asks = (word: string, field: StepKind['asks'][number]): boolean =>
  STEP_KINDS.some((kind) => kind.value === word && kind.asks.includes(field));

/** The steps that usually follow each stage. The first is the likeliest. */
export const USUAL_NEXT: Record<LoanStage, LoanStep[]> = {
  received: ['Collecting', 'Sent'],
  collecting: ['Sent'],
  sent: ['Sanctioned', 'Declined'],
  declined: ['Sent'],
  sanctioned: ['Disbursed'],
  partlyDisbursed: ['Disbursed'],
  disbursed: ['Claimed'],
  claimed: [],
  withdrawn: [],
};

const fields = z.object({
  word: choice(msg`Choose one`, STEP_KINDS),
  date: optionalDate.check(
    z.minLength(1, withMessage(msg`A date is required`)),
    z.refine(
      (date) => date <= dayOf(),
      withMessage(msg`This records what has happened, so it cannot be a future date`),
    ),
  ),
  lender: optionalText(),
  amount: optionalAmount(),
  reason: optionalText(LIMITS.reasonLength),
  followUp: optionalDate,
});

type Parsed = z.output<typeof fields>;

export function stepSchema(progress: Progress) {
  const left = stillToDisburse(progress);
  const sanctioned = progress.sanction?.date;
  const needed = (field: 'lender' | 'amount' | 'reason', message: Translatable) =>
    crossFieldRule<Parsed>(
      field,
      message,
      (values) => !asks(values.word, field) || Boolean(values[field]),
    );
  return z.pipe(
    fields.check(
      needed('lender', msg`Lender is required`),
      needed('amount', msg`Amount is required`),
      needed('reason', msg`A reason is required`),
      crossFieldRule<Parsed>(
        'amount',
        t`Only ${{ left: formatRupees(left) }} of the sanction is left. If the sanction has changed, record that first`,
        ({ word, amount = 0 }) => word !== 'Disbursed' || left === undefined || !(amount > left),
      ),
      crossFieldRule<Parsed>(
        'date',
        t`This is before the sanction, on ${{ date: formatCalendarDate(sanctioned) }}`,
        ({ word, date }) => word !== 'Disbursed' || !sanctioned || !(date < sanctioned),
      ),
    ),
    z.transform(({ word, date, followUp, ...said }) => ({
      followUp,
      event: {
        word,
        date,
        lender: asks(word, 'lender') ? said.lender : undefined,
        amount: asks(word, 'amount') ? said.amount : undefined,
        reason: asks(word, 'reason') ? said.reason : undefined,
      },
    })),
  );
}

export const FOLLOW_UP_DAYS = 7;

/** What a step most likely says, so that recording it usually takes no typing. */
export function usualStep(word: LoanStep, loan: LoanSummary) {
  const amounts: Partial<Record<LoanStep, number>> = {
    Sanctioned: loan.sought,
    Disbursed: stillToDisburse(loan),
  };
  const amount = amounts[word];
  return {
    word,
    date: dayOf(),
    lender: word === 'Sent' ? '' : (loan.lender ?? ''),
    amount: amount ? formatNumber(amount) : '',
    reason: '',
    followUp: word === 'Withdrawn' ? '' : daysAhead(FOLLOW_UP_DAYS),
  };
}
