import { screen } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { financialYearOn, yearName } from '@/domain/projectReport/financialYear';
import { toPlanValues } from '@/features/projectReport/form/planValues';
import { FABRICATOR } from '../../domain/projectReport/runningBusinesses';
import { openApp, press, user } from '../../support/app';
import { store, WIZARD } from './reportPage';

async function balanceOnScreen() {
  await user.click(screen.getByLabelText(/^Step 4/));
  const { value } = await screen.findByLabelText('Balance, ₹, row 1');
  await user.click(screen.getByLabelText(/^Step 3/));
  return value;
}

test('a later year empties the loans’ balances of the year before, and Undo brings them back', async () => {
  const start = financialYearOn(new Date()) - 2;
  const { pastYears, runningLoans, outlook } = FABRICATOR.plan;
  const values = toPlanValues({
    purpose: 'cashCredit',
    pastYears: [{ ...pastYears.at(-1), year: yearName(start) }],
    runningLoans,
    outlook,
  });
  store('draft.report', { step: 2, submissionId: 'a', values }, 3);
  await openApp(WIZARD, { as: 'owner' });
  await press(`Add ${yearName(start + 1)}`);
  await screen.findByText(/^Your loans’ balances were those of another year/);
  await press('Undo');
  expect(await balanceOnScreen()).toBe('9,10,000');

  await press(`Add ${yearName(start + 1)}`);
  expect(await balanceOnScreen()).toBe('');
});
