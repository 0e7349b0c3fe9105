import { screen, waitFor } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { addMonths, dayOf } from '@/domain/dates';
import { describeLoan } from '@/domain/loanDescription';
import { writeStep } from '@/domain/loanFile/steps';
import { DOCUMENT } from '@/sandbox/api/documents';
import { storeFile } from '@/sandbox/files/fileStore';
import { fill, openApp, press, user } from '../../support/app';
import { as, changeStored, world } from '../../support/backend';
import {
  COLLECTING,
  dialog,
  loanCosting,
  own,
  review,
  said,
  tasksOf,
  UNTOUCHED,
} from './loanFilePage';

function sanctionOn(date) {
  const step = { kind: 'step', word: 'Sanctioned', lender: 'Canara Bank', date };
  return writeStep({ ...step, amount: 2_00_000, cashCredit: 2_00_000 }, 9, 'Ravi');
}

const sanctionLimit = (cost, date, changes) =>
  changeStored('work', loanCosting(cost).identifier, { summary: sanctionOn(date), ...changes });

function tellOwnerOfSanction(date) {
  const [{ identifier: workId }] = tasksOf(COLLECTING);
  const comment = sanctionOn(date);
  return as('partner', 'asha-foods')('POST /workline', { workId, type: 'comment', comment });
}

test('a sanctioned limit is drawn and not paid out, and her home counts it as sanctioned', async () => {
  await tellOwnerOfSanction(dayOf());
  const [task] = tasksOf(COLLECTING);
  await as('partner', 'asha-foods')('POST /workline', {
    workId: task.identifier,
    type: 'comment',
    comment: 'Waived: Bank statement',
  });
  await own(COLLECTING);
  expect(await screen.findByText(/After that you can draw on the limit/)).toBeVisible();
  await waitFor(() => expect(tasksOf(COLLECTING)[0].summary).toContain('Sanctioned'));
  await openApp('/asha-foods/dashboard', { as: 'owner' });
  expect(await screen.findByText('1 sanctioned')).toBeVisible();
});

test('a change of amount that a sanction has crossed is refused, and the sanction shows', async () => {
  await own(COLLECTING);
  await press('Change the amount or report');
  await fill({ 'Loan sought': '3 lakh' }, dialog());
  await tellOwnerOfSanction(dayOf());
  await press('Save', dialog());
  expect(await dialog().findByText(/has just been sanctioned or ended/)).toBeVisible();
  expect(said(COLLECTING, 'Revised')).toEqual([]);
  expect(await screen.findByText('After the sanction')).toBeVisible();
});

function askToRaise() {
  const detail = describeLoan(
    { businessName: 'Asha Foods', totalCost: UNTOUCHED },
    { purpose: 'cashCredit', limitNow: 5_00_000, loanSought: 8_00_000, cashCredit: 8_00_000 },
  );
  changeStored('work', loanCosting(UNTOUCHED).identifier, { detail });
}

test('a limit that is sanctioned for more than was asked does not become a term loan', async () => {
  askToRaise();
  await review(UNTOUCHED);
  await press('Record another step');
  await user.selectOptions(screen.getByLabelText('What happened'), 'Sanctioned');
  await fill(
    { Lender: 'Canara Bank', Amount: '10 lakh', 'Interest rate (optional)': '10.5' },
    dialog(),
  );
  await press('Record', dialog());
  expect(await screen.findByText(/Cash credit: ₹10,00,000 · 10.5% a year/)).toBeVisible();
  expect(screen.queryByText('Term loan')).toBeNull();
});

test('the reviewer reads what a running business asks for', async () => {
  askToRaise();
  await review(UNTOUCHED);
  expect(
    await screen.findByText('To raise a cash credit from ₹5,00,000 to ₹8,00,000.'),
  ).toBeVisible();
});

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
  await tellOwnerOfSanction(addMonths(dayOf(), -11));
  await own(COLLECTING);
  await press('Open last year’s plan');
  expect(await screen.findByDisplayValue('What she applied with')).toHaveAccessibleName(
    'Nature of business',
  );
});
