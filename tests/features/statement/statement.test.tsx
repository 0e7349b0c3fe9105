import { screen, waitFor, within } from '@testing-library/dom';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { formatRupees } from '@/domain/money';
// Compiled before the tests start, so that no wait runs out on it.
import '@/features/projectReport/ReportPage';
import { doJob } from '@/features/statement/reader/job';
import { reportDraft } from '@/widgets/report/reportStorage';
import { dialogCloses, expectAddress, fill, openApp, press, user } from '../../support/app';
import { calls } from '../../support/backend';
import { csv, pdf } from '../../support/statements/files';
import { axis, hdfc, sbi } from '../../support/statements/layouts';
import { partOf, randomLedger, withBalances } from '../../support/statements/ledger';

const PAGE = '/asha-foods/bank-statement';
const ledger = randomLedger(2, { trades: 20, months: 3 });

/** jsdom has no workers. This one does the same job, in the test's own thread. */
class InlineWorker extends EventTarget {
  postMessage(job) {
    const answer = (data) => this.dispatchEvent(new MessageEvent('message', { data }));
    void doJob(job, answer).then(answer);
  }
  terminate() {}
}

beforeEach(() => void vi.stubGlobal('Worker', InlineWorker));
afterEach(() => void vi.unstubAllGlobals());

const choose = async (files) =>
  user.upload(
    await screen.findByLabelText('Statement files'),
    Object.entries(files).map(([name, bytes]) => new File([bytes], name)),
  );
const figure = (label) => screen.getByLabelText(new RegExp(`^${label}: `));
const rupees = (paise) => formatRupees(paise / 100);
const dialog = async () => within(await screen.findByRole('dialog'));
const proven = () => screen.findByText(/^The balance adds up/);

it('shows a statement, takes her word on its rows, and neither sends nor stores it', async () => {
  const narration = 'BY CLG <img src=x onerror=alert(1)> =SUM(A1)';
  const rows = [
    ...ledger.rows,
    {
      date: ledger.to,
      narration: 'IMPS/1/ASHA KULKARNI/SBIN',
      credit: 500_00,
      planted: 'transfer',
    },
    { date: ledger.to, narration, credit: 777_00 },
  ];
  const whole = withBalances(ledger, rows, ledger.opening);
  const isBusiness = ({ planted = 'cash' }) => planted === 'cash';
  const business = whole.rows.filter(isBusiness).reduce((sum, { credit }) => sum + credit, 0);
  const loan = rows.find(({ planted }) => planted === 'loan');
  await openApp(PAGE, { as: 'owner' });
  await screen.findByText('Bank statement.csv');
  const before = calls('').length;

  await choose({ 'hdfc.csv': csv(hdfc(whole)) });
  await proven();
  expect(figure('Total credits')).toHaveTextContent(rupees(whole.credits));
  expect(figure('Counted as business')).toHaveTextContent(rupees(business));
  expect(screen.queryByText('Unproven')).toBeNull();

  await user.click(figure('Loans received'));
  await user.click((await dialog()).getByLabelText(/^Business credit: LOAN DISBURSEMENT/));
  await user.keyboard('{Escape}');
  await dialogCloses();
  expect(figure('Counted as business')).toHaveTextContent(rupees(business + loan.credit));

  await user.click(figure('Closing balance'));
  expect((await dialog()).getByText(narration)).toBeVisible();
  await user.keyboard('{Escape}');
  await dialogCloses();

  const emis = ledger.emis.reduce((sum, { amount }) => sum + amount, 0);
  expect(figure('EMIs a month')).toHaveTextContent(rupees(emis));
  await user.click(screen.getByLabelText(/^BAJAJ FINANCE LTD Paid in/));
  expect(figure('EMIs a month')).toHaveTextContent(rupees(emis - ledger.emis[0].amount));

  const sent = calls('').slice(before);
  expect(sent.filter(({ name }) => !name.startsWith('GET'))).toEqual([]);
  const kept = JSON.stringify([sent, { ...localStorage }, { ...sessionStorage }, history.state]);
  expect(kept).not.toMatch(/BAJAJ|MEERA|BY CLG|hdfc\.csv/);
});

it('names the row where the balance breaks, and is proven once she types it in', async () => {
  const at = ledger.rows.findIndex(({ credit }, index) => index > 3 && credit);
  const { date, narration, credit, balance } = ledger.rows[at];
  await openApp(PAGE, { as: 'owner' });
  await choose({ 'axis.csv': csv(axis({ ...ledger, rows: ledger.rows.toSpliced(at, 1) })) });

  // Seventeen lines of titles and one of headings come first.
  const title = await screen.findByText(
    new RegExp(`“axis.csv” does not add up at row ${at + 19},`),
  );
  expect(title.parentElement).toHaveTextContent(`a difference of ${rupees(credit)}.`);
  expect(screen.getAllByText('Unproven').length).toBeGreaterThan(8);

  expect(await screen.findByText('Use in my plan')).toBeDisabled();

  await press('Add a missing row');
  const typed = { Description: narration, Date: date, 'Debit or credit': 'credit' };
  const figures = { Amount: rupees(credit), 'Balance after it': `${balance / 100} Cr` };
  await fill({ ...typed, ...figures }, await dialog());
  await press('Check again');
  await proven();
  expect(figure('Total credits')).toHaveTextContent(rupees(ledger.credits));

  await press('Undo the last correction');
  await screen.findByText(/does not add up at row/);
});

it('asks which side is which when the file does not say', async () => {
  const lines = [
    '13/04/25,KAMAT,5.00,,105.00',
    '14/04/25,PATIL,,20.00,85.00',
    '15/04/25,KAMAT,1.00,,86.00',
  ];
  await openApp(PAGE, { as: 'owner' });
  await choose({ 'bare.csv': lines.join('\n') });
  await screen.findByText('It is not clear which column is money in and which is money out.');

  await user.click(screen.getAllByText('Check the columns')[0]);
  await fill({ 'Column 3': 'credit' });
  await press('Check again');
  await screen.findByText(/^Choose one column each/);
  await fill({ 'Column 4': 'debit' });
  await press('Check again');
  await proven();
  expect(figure('Total credits')).toHaveTextContent('₹6');
});

it('joins files, names a gap and each refusal, and asks again for a wrong password', async () => {
  const month = (number, days) =>
    sbi(partOf(ledger, `2025-0${number}-01`, `2025-0${number}-${days}`));
  await openApp(PAGE, { as: 'owner' });
  await choose({
    'april.csv': csv(month(4, 30)),
    'prices.csv': 'Item,Rate\nRagi,40',
    'june.csv': csv(month(6, 30)),
  });
  await screen.findByText(/^Nothing covers 1 May 2025 to 31 May 2025/);
  expect(screen.getByText('“prices.csv” was not read').parentElement).toHaveTextContent(
    'It does not look like a bank statement.',
  );

  await choose({ 'huge.csv': new Uint8Array(20_000_001) });
  await screen.findByText('huge.csv is 20.1 MB. The limit is 20 MB.');

  await choose({ 'may.pdf': await pdf(month(5, 31), { userPassword: 'MEER0104' }) });
  await fill({ Password: 'meer0104' });
  await press('Unlock');
  await screen.findByText('That password does not open it. Capital letters matter.');
  await fill({ Password: 'MEER0104' });
  await press('Unlock');
  await screen.findByText(`The balance adds up on all ${ledger.rows.length} rows.`);
});

it('stops when she cancels, and keeps the files that it has read', async () => {
  await openApp(PAGE, { as: 'owner' });
  await choose({ 'first.csv': csv(sbi(ledger)) });
  await proven();
  vi.spyOn(InlineWorker.prototype, 'postMessage').mockImplementation(() => {});
  const terminate = vi.spyOn(InlineWorker.prototype, 'terminate');
  await choose({ 'slow.csv': csv(axis(ledger)) });
  await screen.findByText('Reading slow.csv…');
  await press('Cancel');
  await waitFor(() => expect(terminate).toHaveBeenCalledOnce());
  expect(screen.queryByText(/slow\.csv/)).toBeNull();
  expect(screen.getByText('first.csv')).toBeVisible();
});

it('opens for a reviewer from a loan file, without what was open before', async () => {
  const file = '/deccan-partners/loan-review/tunga-dairy-1750000';
  const { router } = await openApp('/deccan-partners/bank-statement', { as: 'partner' });
  await choose({ 'another client.csv': csv(sbi(ledger)) });
  await proven();

  await router.navigate(file);
  await press('Read it as a lender will');
  await screen.findByText('Bank statement.csv');
  await proven();
  expect(screen.queryByText('another client.csv')).toBeNull();
  expect(figure('EMIs a month')).toHaveTextContent('₹11,000');
  expect(figure('Own transfers')).toHaveTextContent('₹1,05,000');
  expect(figure('Own bounces')).toHaveTextContent('1');
  await press('Loan file');
  await expectAddress(file);
});

it('names the differences from her draft, and adds to it with one press', async () => {
  const owner = { username: 'owner@example.com', ouid: 'asha-foods' };
  const pastYears = [{ year: '2025-26', sales: '48 lakh', profit: '4 lakh' }];
  const runningLoans = [{ lender: 'My brother', emi: '5,000', monthsLeft: '10' }];
  const values = { purpose: 'grow', business: { name: 'Asha’s draft' }, pastYears, runningLoans };
  reportDraft.write(owner, { step: 0, submissionId: 'one', values });
  await openApp(PAGE, { as: 'owner' });
  await choose({ 'sbi.csv': csv(sbi(ledger)) });
  const line = async (label) => (await screen.findByText(label)).parentElement;
  expect(await line('Sales in your plan for 2025-26')).toHaveTextContent('₹48,00,000');
  expect(screen.getAllByText('This EMI is not in your plan')).toHaveLength(ledger.emis.length);

  await press('Use in my plan');
  await screen.findByText(/^The report will have your statement’s summary. \d EMIs? w/);
  await expectAddress('/asha-foods/dprreq-dash');
  const draft = reportDraft.read(owner).values;
  expect(draft).toMatchObject({ business: values.business, pastYears });
  expect(draft.runningLoans.map(({ lender }) => lender).sort()).toEqual(
    ['My brother', ...ledger.emis.map(({ payee }) => payee)].sort(),
  );
  expect(history.state.usr).toBeNull();
  expect(JSON.stringify({ ...localStorage })).not.toMatch(/KAMAT|HESCOM|UPI/);

  await press('Read my bank statement');
  await proven();
  await screen.findByText('Sales in your plan for 2025-26');
  expect(screen.queryByText('This EMI is not in your plan')).toBeNull();
});
