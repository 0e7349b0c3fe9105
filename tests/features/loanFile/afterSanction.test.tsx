import { screen } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { addMonths, dayOf } from '@/domain/dates';
import { writeStep } from '@/domain/loanFile/steps';
import { DOCUMENT } from '@/sandbox/api/documents';
import { storeFile } from '@/sandbox/files/fileStore';
import { press } from '../../support/app';
import { as, changeStored, world } from '../../support/backend';
import { COLLECTING, loanCosting, own, review, tasksOf, UNTOUCHED } from './loanFilePage';

function sanctionOn(date) {
  const step = { kind: 'step', word: 'Sanctioned', lender: 'Canara Bank', date };
  return writeStep({ ...step, amount: 2_00_000, cashCredit: 2_00_000 }, 9, 'Ravi');
}

const sanctionLimit = (cost, date, changes) =>
  changeStored('work', loanCosting(cost).identifier, { summary: sanctionOn(date), ...changes });

test('once a limit is renewed, the reviewer’s old file offers no stock statement against it', async () => {
  sanctionLimit(COLLECTING, addMonths(dayOf(), -12));
  await review(COLLECTING);
  expect(await screen.findByText('Make a stock statement')).toBeVisible();

  sanctionLimit(UNTOUCHED, dayOf(), { detail: 'To renew a cash credit of ₹2,00,000. Loan' });
  await review(COLLECTING);
  expect(await screen.findByText(/This cash credit has been renewed/)).toBeVisible();
  expect(screen.queryByText('Make a stock statement')).toBeNull();
});

function saveReport(id, minutesBefore, business) {
  const name = `project-report-${id.repeat(8)}.plan.json`;
  const plan = Buffer.from(JSON.stringify({ format: 'bizsetu-plan', version: 2, business }));
  const { key } = storeFile(world, 'asha-foods', { name, contentType: 'application/json' }, plan);
  const askedAt = Date.parse(loanCosting(COLLECTING).createdDate);
  const uploadedDate = new Date(askedAt - minutesBefore * 60_000).toISOString();
  world.db.put(DOCUMENT, id, { identifier: id, name, title: id, key, uploadedDate }, [
    'asha-foods',
  ]);
}

test('a renewal comes before an old request for a paper, and opens the plan that she applied with', async () => {
  saveReport('1', 30, { name: 'Asha Foods', nature: 'An early try' });
  saveReport('2', 9, { name: 'asha foods', nature: 'What she applied with' });
  saveReport('3', 2, { name: 'Her son’s garage', nature: 'Repairs' });
  const comment = sanctionOn(addMonths(dayOf(), -11));
  const [{ identifier: workId }] = tasksOf(COLLECTING);
  await as('partner', 'asha-foods')('POST /workline', { workId, type: 'comment', comment });
  await own(COLLECTING);
  await press('Open last year’s plan');
  expect(await screen.findByDisplayValue('What she applied with')).toHaveAccessibleName(
    'Nature of business',
  );
});
