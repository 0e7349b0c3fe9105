// A file away from the straight path: corrections, revisions, news and awkward papers.
import { PDF } from '@libpdf/core';
import { screen, waitFor } from '@testing-library/dom';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dayOf } from '@/domain/dates';
import { dialogCloses, expectAddress, fill, openApp, press, user } from '../../support/app';
import {
  as,
  calls,
  changeStored,
  failWith,
  findStored,
  holdBack,
  intercept,
  loseAnswer,
  resetBackend,
} from '../../support/backend';
import {
  click,
  COLLECTING,
  dialog,
  expectItem,
  loanCosting,
  own,
  recordAs,
  recorded,
  referenceFor,
  review,
  said,
  sendToLender,
  tasksOf,
  UNTOUCHED,
  upload,
} from './loanFilePage';

const write = async (text) => {
  await fill({ 'Write a message': text });
  await press('Send message');
  await waitFor(() =>
    expect(screen.getByLabelText('Write a message', { selector: 'textarea' })).toHaveValue(''),
  );
};
const expectSought = (amount) =>
  waitFor(() => expect(screen.getByText('Loan sought').parentElement).toHaveTextContent(amount));
const reject = (cost) =>
  changeStored('work', loanCosting(cost).identifier, {
    status: 'CLOSED',
    chosenAction: 'REJECTED',
  });

async function submit() {
  await click('Step 4: Report and review');
  await press('Submit');
}

describe.each([false, true])('(minimal: %s)', (minimal) => {
  test('a corrected request keeps its papers, verdicts and conversation, and asks for its own amount', async () => {
    resetBackend({ minimal });
    const oldReference = referenceFor(COLLECTING);
    reject(COLLECTING);
    await review(COLLECTING);
    await waitFor(() => expect(said(COLLECTING, 'Rejected')).toHaveLength(1));

    await own(COLLECTING);
    await press('Apply again with these details');
    await click(/^Step 3/);
    await user.clear(screen.getByRole('textbox', { name: /^Machinery and equipment/ }));
    await user.paste('4 lakh');
    await fill({ 'Loan you need (optional)': '3 lakh' });
    await submit();
    await waitFor(() => expect(tasksOf(5_70_000)).toHaveLength(1));

    await openApp(`/asha-foods/loan-file/${oldReference}`);
    await expectAddress(`/asha-foods/loan-file/${referenceFor(5_70_000)}`);
    await screen.findByText('4 of 15 received');
    await review(5_70_000);
    await expectItem('PAN card', /Accepted.*PAN\.pdf/);
    await expectSought('₹3,00,000');
    expect(screen.getByText(/^The landlord is away/, { selector: 'li p' })).toBeVisible();
  });

  test('the amount and the report change in one action, once, and the partner sees both', async () => {
    resetBackend({ minimal });
    await own(COLLECTING);
    await press('Change the amount or report');
    await fill({ 'Loan sought': '7 lakh' }, dialog());
    await press('Save', dialog());
    await screen.findByText('The loan cannot be more than the total project cost');
    await fill({ 'Loan sought': '3 lakh' }, dialog());
    await user.upload(screen.getByLabelText('New report'), new File(['new'], 'Revised.pdf'));
    loseAnswer('POST /workline');
    await press('Save', dialog());
    await dialog().findByText(/The server cannot be reached/);
    await press('Save', dialog());
    await dialogCloses();
    expect(said(COLLECTING, 'Revised')).toHaveLength(1);
    expect(findStored('document', { name: 'Revised.pdf' })).toHaveLength(1);

    await openApp(`/deccan-partners/loanreq-wq-dash?tab=2&q=${referenceFor(COLLECTING)}`, {
      as: 'partner',
    });
    await screen.findByText('₹3,00,000');
    await review(COLLECTING);
    await expectSought('₹3,00,000');
    await expectItem('Project report', /SentRevised\.pdf/);
    await waitFor(() => expect(recorded(COLLECTING)).toEqual(['Collecting', 'Revised']));
  });

  test('a step decides the request, and her home and list say so', async () => {
    resetBackend({ minimal });
    await review(UNTOUCHED);
    await press('Record another step');
    await screen.findByText('This also approves the request.');
    await fill({ 'What happened': 'Withdrawn' });
    await screen.findByText('This also closes the request.');
    await fill({ Reason: 'Not now' });
    await press('Record', dialog());
    await dialogCloses();
    expect(loanCosting(UNTOUCHED)).toMatchObject({ status: 'CLOSED', secondaryTag: 'Withdrawn' });

    await click('Undo this step: Withdrawn');
    await press('Undo this step', dialog());
    await dialogCloses();
    expect(loanCosting(UNTOUCHED).status).toBe('OPEN');
    await sendToLender();
    await dialogCloses();
    await openApp('/asha-foods/dashboard', { as: 'owner' });
    await screen.findByText('2 approved');
    await openApp('/asha-foods/loanreq-dash');
    await screen.findByText('Sent to a lender');
  });
});

test('a request that would take over a live file is offered as a change to it', async () => {
  reject(UNTOUCHED);
  await own(UNTOUCHED);
  await press('Apply again with these details');
  changeStored('work', loanCosting(UNTOUCHED).identifier, { chosenAction: 'APPROVED' });
  await click(/^Step 3/);
  await fill({ 'Loan you need (optional)': '12 lakh' });
  await submit();
  await press('Change its amount to ₹12,00,000');
  await expectSought('₹12,00,000');
  expect(calls('POST /workorder')).toEqual([]);
});

describe('news', () => {
  test('from a client leads the partner’s home and queue until he answers', async () => {
    await own(UNTOUCHED);
    await upload('PAN card', 'pan.pdf');
    await expectItem('PAN card', /Sent/);
    await write('Please call today');

    const before = calls('GET /workline').length;
    await openApp('/deccan-partners/loanreq-wq-dash', { as: 'partner' });
    await screen.findByText('“Please call today”');
    await openApp('/deccan-partners/dashboard');
    const inbox = await screen.findByLabelText('From your clients');
    await waitFor(() => expect(inbox).toHaveTextContent(/^Asha Foodsjust now“Please call/));
    expect(calls('GET /workline')).toHaveLength(before);

    await user.click(screen.getByText('“Please call today”'));
    await write('I will call at four');
    await press('Start collecting documents');
    await screen.findByText('Recorded, and shown to the applicant');
    await openApp('/deccan-partners/dashboard');
    expect(await screen.findByLabelText('From your clients')).not.toHaveTextContent('Please call');

    // A step after his message does not hide it.
    await openApp('/asha-foods/loanreq-dash', { as: 'owner' });
    await screen.findByText('“I will call at four”');
    await openApp('/asha-foods/dashboard');
    await screen.findByText('I will call at four');
    await press('Open the loan file');
    await press('Mark as read');
    await screen.findByText('Send a document: Identity and address proof');
    expect(document.body).not.toHaveTextContent('partner@example.com');
  });

  test('is not cleared by someone who has not seen it', async () => {
    await review(COLLECTING);
    await screen.findByText('Mark as dealt with');
    const line = findStored('workline', {
      createdBy: 'owner@example.com',
      workId: tasksOf(COLLECTING)[0].identifier,
    })[0];
    changeStored('workline', line.identifier, {
      comment: 'Urgent',
      createdDate: new Date().toISOString(),
    });
    await press('Mark as dealt with');
    await screen.findByText(/Something new has just arrived/);
    expect(said(COLLECTING, 'Noted')).toEqual([]);
  });

  test('leaves one error on the queue when requests cannot be listed', async () => {
    intercept('GET /work', failWith(400, { error: 'No such index' }));
    await openApp('/deccan-partners/loanreq-wq-dash', { as: 'partner' });
    expect(await screen.findAllByText(/No such index/)).toHaveLength(1);
  });
});

describe('a reviewer', () => {
  test('settles one payment that two people entered at once', async () => {
    const payment = { word: 'Disbursed', lender: 'Example Gramin Bank', amount: 3_00_000 };
    for (const name of ['Divya Hegde', 'Farhan Ali']) recordAs(name, 14_00_000, payment);
    await review(14_00_000);
    await screen.findByText('This may be one payment, entered twice');
    await user.click(screen.getAllByLabelText(/^Undo this step: ₹3,00,000/)[0]);
    await press('Undo this step', dialog());
    await dialogCloses();
    expect(screen.queryByText('This may be one payment, entered twice')).toBeNull();
    expect(screen.getByText('Disbursed', { selector: 'dt' }).parentElement).toHaveTextContent(
      '₹3,00,000',
    );
  });

  test('is asked about a lender’s name that is nearly a known one, and records its query', async () => {
    await review(COLLECTING);
    await sendToLender('Canra Bank');
    await press('Yes, Canara Bank');
    await dialogCloses();
    await press('Query from a lender');
    await fill({ 'What was asked': 'Why a second machine?', 'Answer by (optional)': dayOf() });
    await press('Record', dialog());
    await dialogCloses();
    expect(loanCosting(COLLECTING)).toMatchObject({ primaryTag: 'Canara Bank', dueDate: dayOf() });
    await own(COLLECTING);
    await screen.findByText(/“Why a second machine\?” · Answer by/);
  });
});

describe('a paper', () => {
  async function pdfWith(protection) {
    const pdf = PDF.create();
    pdf.addPage().drawText('Closing balance', { x: 50, y: 700 });
    pdf.setProtection(protection);
    return pdf.save();
  }
  async function sentBytes() {
    const { key } = findStored('document', { name: 'statement.pdf' })[0];
    const { getURL } = (
      await as(
        'owner',
        'asha-foods',
      )(`GET /document?getDownloadSignedUrl=true&file=${encodeURIComponent(key)}`)
    ).body;
    return new Uint8Array(await (await fetch(getURL)).arrayBuffer());
  }

  test('that is locked is unlocked first, even where arrays have no toReversed', async () => {
    const locked = await pdfWith({
      userPassword: 'ASHA0101',
      ownerPassword: 'bank',
      permissions: { modify: false },
    });
    const missing = vi
      .spyOn(Array.prototype, 'toReversed')
      .mockImplementation(() => expect.unreachable());
    onTestFinished(() => missing.mockRestore());
    await own(COLLECTING);
    await upload('Bank statement', 'statement.pdf', locked);
    await fill({ Password: 'asha0101' });
    await press('Unlock and send');
    await screen.findByText(/^That password does not open it/);
    await fill({ Password: 'ASHA0101' });
    await press('Unlock and send');
    await expectItem('Bank statement', /Sent.*statement\.pdf/);
    const sent = await PDF.load(await sentBytes());
    expect([sent.isEncrypted, sent.getPage(0).extractText().text]).toEqual([
      false,
      'Closing balance',
    ]);
  });

  test('that only forbids changes is sent as it is', async () => {
    const signed = await pdfWith({ ownerPassword: 'bank', permissions: { modify: false } });
    await own(COLLECTING);
    await upload('Bank statement', 'statement.pdf', signed);
    await expectItem('Bank statement', /Sent.*statement\.pdf/);
    expect([...(await sentBytes())]).toEqual([...signed]);
  });

  test('with no extension gets one from its content', async () => {
    await own(COLLECTING);
    await upload('Udyam certificate', 'Udyam', '%PDF-1.7\n');
    await expectItem('Udyam certificate', /Udyam\.pdf/);
  });

  test('whose upload stalls says so, and can be cancelled', async () => {
    const release = holdBack('GET /document', ({ url }) => url.includes('getUploadSignedUrl'));
    onTestFinished(release);
    await own(COLLECTING);
    await screen.findByText('4 of 15 received');
    vi.useFakeTimers({ shouldAdvanceTime: true, toFake: ['setTimeout', 'clearTimeout'] });
    await upload('Quotations', 'quote.pdf');
    await waitFor(() =>
      expect(calls('GET /document').at(-1).query.getUploadSignedUrl).toBe('true'),
    );
    vi.advanceTimersByTime(20_000);
    await expectItem('Quotations', /The upload has stalled/);
    await press('Cancel');
    await expectItem('Quotations', /Does not applyUpload$/);
    expect(findStored('document', { name: 'quote.pdf' })).toEqual([]);
  });

  test('that was accepted cannot be deleted from Documents', async () => {
    const [pan] = findStored('document', {
      name: 'PAN.pdf',
      workId: tasksOf(COLLECTING)[0].identifier,
    });
    await openApp(`/asha-foods/document-dash?identifier=${pan.identifier}`, { as: 'owner' });
    await click('Delete PAN.pdf');
    await user.click((await screen.findAllByRole('button', { name: 'Delete' })).at(-1));
    await screen.findAllByText(/It has been accepted for a loan file/);
    expect(calls('DELETE /document')).toEqual([]);
  });

  test('that does not change is offered again, and one that does not apply waits for the reviewer', async () => {
    await own(UNTOUCHED);
    await press('Use PAN.pdf again');
    await expectItem('PAN card', /Sent.*PAN\.pdf/);
    expect(screen.queryByText('Use Bank statement.csv again')).toBeNull();
    await click('Does not apply: GST returns');
    await expectItem('GST returns', /Said not to apply/);

    await review(UNTOUCHED);
    await screen.findByText('Says that this does not apply: GST returns');
    await click('Waive: GST returns');
    await expectItem('GST returns', /Not needed/);
  });
});
