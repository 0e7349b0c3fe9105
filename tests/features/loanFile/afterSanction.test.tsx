import { screen } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { addMonths, dayOf } from '@/domain/dates';
import { writeStep } from '@/domain/loanFile/steps';
import { changeStored } from '../../support/backend';
import { COLLECTING, loanCosting, review, UNTOUCHED } from './loanFilePage';

function sanctionLimit(cost, date, changes) {
  const step = { kind: 'step', word: 'Sanctioned', lender: 'Canara Bank', date };
  const summary = writeStep({ ...step, amount: 2_00_000, cashCredit: 2_00_000 }, 9, 'Ravi');
  changeStored('work', loanCosting(cost).identifier, { summary, ...changes });
}

test('once a limit is renewed, the reviewer’s old file offers no stock statement against it', async () => {
  sanctionLimit(COLLECTING, addMonths(dayOf(), -12));
  await review(COLLECTING);
  expect(await screen.findByText('Make a stock statement')).toBeVisible();

  sanctionLimit(UNTOUCHED, dayOf(), { detail: 'To renew a cash credit of ₹2,00,000. Loan' });
  await review(COLLECTING);
  expect(await screen.findByText(/This cash credit has been renewed/)).toBeVisible();
  expect(screen.queryByText('Make a stock statement')).toBeNull();
});
