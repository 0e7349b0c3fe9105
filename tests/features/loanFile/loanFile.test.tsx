import { screen, waitFor } from '@testing-library/dom';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { daysAhead } from '@/domain/dates';
import { DOCUMENT } from '@/sandbox/api/documents';
import { WORKLINE } from '@/sandbox/api/worklines';
import { WORK } from '@/sandbox/records';
import {
  column,
  dialogCloses,
  expectAddress,
  expectColumn,
  fill,
  openApp,
  press,
  reloadApp,
  user,
} from '../../support/app';
import {
  calls,
  changeStored,
  failWith,
  findStored,
  holdBack,
  intercept,
  loseAnswer,
  resetBackend,
  stored,
  world,
} from '../../support/backend';
import { downloadBy } from '../projectReport/reportPage';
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

describe('a step', () => {
  test('that the applicant’s half fails for says so, and is finished later without a duplicate', async () => {
    let isDown = true;
    intercept('POST /workline', ({ request }) =>
      isDown && request.headers.get('x-ouid') === 'asha-foods'
        ? failWith(500, { error: 'Try later' })()
        : undefined,
    );
    await review(COLLECTING);
    await sendToLender();
    expect(
      await screen.findByText(
        'Saved in your record, but the applicant has not been told: Try later',
      ),
    ).toBeVisible();

    await screen.findByText('The applicant cannot see everything in your record yet.');
    isDown = false;
    await press('Tell the applicant');
    await waitFor(() => expect(screen.queryByText('Tell the applicant')).toBeNull());
    expect(recorded(COLLECTING)).toEqual(['Collecting', 'Sent']);
    await waitFor(() => expect(said(COLLECTING, 'Sent')).toHaveLength(1));
    expect(loanCosting(COLLECTING)).toMatchObject({
      secondaryTag: 'Sent to a lender',
      primaryTag: 'Canara Bank',
      status: 'CLOSED',
      chosenAction: 'APPROVED',
    });
  });

  test.each(['POST /workline', 'PUT /work/:id'])(
    'whose own %s loses its answer is recorded once',
    async (call) => {
      loseAnswer(call);
      await review(COLLECTING);
      await sendToLender();
      await screen.findByText(/^Recording the step failed/);
      await press('Record', dialog());
      await screen.findByText('Recorded, and shown to the applicant');
      expect(recorded(COLLECTING)).toEqual(['Collecting', 'Sent']);
      expect(said(COLLECTING, 'Sent')).toHaveLength(1);
    },
  );

  test.each(['POST /work', 'POST /workline'])(
    'that loses the answer to %s leaves one task and one event',
    async (call) => {
      loseAnswer(call, (request) => request.headers.get('x-ouid') === 'asha-foods');
      await review(UNTOUCHED);
      await sendToLender();
      await screen.findByText(/^Saved in your record, but/);
      await reloadApp();
      await waitFor(() => expect(said(UNTOUCHED, 'Sent')).toHaveLength(1));
      expect(loanCosting(UNTOUCHED).chosenAction).toBe('APPROVED');
      expect(tasksOf(UNTOUCHED)).toHaveLength(1);
    },
  );

  test('may follow an approval that is still being saved, and each is told once', async () => {
    const release = holdBack('PUT /work/:id');
    await review(UNTOUCHED);
    await press('Approve');
    await press('Start collecting documents');
    release();
    await screen.findByText('Recorded, and shown to the applicant');
    expect(loanCosting(UNTOUCHED)).toMatchObject({
      chosenAction: 'APPROVED',
      secondaryTag: 'Collecting documents',
    });
    await waitFor(() => expect(said(UNTOUCHED, 'Approved')).toHaveLength(1));
    expect(said(UNTOUCHED, 'Collecting')).toHaveLength(1);
    expect(tasksOf(UNTOUCHED)).toHaveLength(1);
  });

  test('keeps what a colleague has recorded meanwhile, and can be undone', async () => {
    await review(COLLECTING);
    await press('Sent to a lender');
    recordAs('Farhan Ali', COLLECTING, { word: 'Sent', lender: 'SBI' });
    await fill({ Lender: 'Canara Bank' });
    await press('Record', dialog());
    await dialogCloses();
    await click('Undo this step: Sent to Canara Bank');
    await press('Undo this step', dialog());
    await dialogCloses();
    expect(recorded(COLLECTING)).toEqual(['Collecting', 'Sent', 'Sent', 'undo']);
    expect(loanCosting(COLLECTING).primaryTag).toBe('SBI');
  });

  test('cannot disburse more than is left of the sanction', async () => {
    await review(6_40_000, 'root', 'ibc');
    await press('Disbursed');
    expect(screen.getByLabelText('Amount')).toHaveValue('1,80,000');
    await fill({ Amount: '2 lakh' });
    await press('Record', dialog());
    expect(await screen.findByText(/^Only ₹1,80,000 of the sanction is left/)).toBeVisible();

    await fill({ Amount: '1 lakh', Date: daysAhead(-40) });
    await press('Record', dialog());
    expect(await screen.findByText(/^This is before the sanction, on/)).toBeVisible();
  });

  test('cannot disburse what a colleague has disbursed meanwhile', async () => {
    await review(6_40_000, 'root', 'ibc');
    await press('Disbursed');
    recordAs('Farhan Ali', 6_40_000, {
      word: 'Disbursed',
      lender: 'Sample National Bank',
      amount: 1_50_000,
    });
    await press('Record', dialog());
    await dialog().findByText(/Only ₹30,000 of the sanction is left/);
    expect(calls('POST /workline')).toEqual([]);
  });

  test('that sanctions more than was sought is questioned, and ends the chance to reject', async () => {
    await review(UNTOUCHED);
    await screen.findByText('Reject');
    await press('Record another step');
    await fill({ 'What happened': 'Sanctioned' });
    await fill({ Lender: 'SBI', Amount: '1.89 crore' });
    await screen.findByText('This is more than the ₹18,90,000 that was sought. Check the zeros.');
    await press('Record', dialog());
    await dialogCloses();
    expect(screen.queryByText('Reject')).toBeNull();
  });
});

describe('a reviewer with no rights in the business', () => {
  async function recordsAlone() {
    await screen.findByText(/^Only an admin of the business’s present channel partner/);
    await sendToLender();
    await screen.findByText('Recorded. The applicant will see it once an admin opens the file');
    expect(recorded(COLLECTING)).toEqual(['Collecting', 'Sent']);
    expect(said(COLLECTING, 'Sent')).toEqual([]);
    await press('Remind on WhatsApp');
    expect(screen.getByLabelText('Message').value).toContain('The latest: Sent to Canara Bank.');
  }

  test('still records steps as a partner’s plain user, and an admin is asked to pass them on', async () => {
    await review(COLLECTING);
    await press('Mark as dealt with');
    await waitFor(() => expect(tasksOf(COLLECTING)[0].summary).not.toContain('landlord'));
    await review(COLLECTING, 'divya');
    await recordsAlone();
    await openApp('/deccan-partners/dashboard');
    await screen.findByText('Only an admin can see clients’ messages and documents.');

    await openApp('/deccan-partners/dashboard', { as: 'partner' });
    await user.click(await screen.findByText(/^The client has not been told of a step/));
    await waitFor(() => expect(said(COLLECTING, 'Sent')).toHaveLength(1));
    await own(COLLECTING);
    expect((await screen.findByText('Sent to Canara Bank')).parentElement).toHaveTextContent(
      'Divya Hegde',
    );
  });

  test('and as the partner that it has left, while the platform can pass them on', async () => {
    changeStored('unit', 'asha-foods', {
      ouidChain: [...stored('unit', 'malabar-tools').ouidChain.slice(0, -1), 'asha-foods'],
    });
    await review(COLLECTING);
    await recordsAlone();
    await review(COLLECTING, 'root', 'ibc');
    await waitFor(() => expect(said(COLLECTING, 'Sent')).toHaveLength(1));
    expect(calls('POST /workline').at(-1).headers['x-ouidchain']).not.toContain('deccan-partners');
    await own(COLLECTING);
    expect(await screen.findByText('Sent to Canara Bank')).toBeVisible();
  });
});

describe('the owner', () => {
  test('is led from her home to the paper that was sent back, and sends it once despite a lost answer', async () => {
    await openApp('/asha-foods/dashboard', { as: 'owner' });
    await screen.findByText('Send again: Bank statement');
    await press('Open the loan file');
    loseAnswer('POST /document');
    await upload('Bank statement', 'six months.pdf');
    await press('Retry');
    await screen.findByText('5 of 15 received');
    await waitFor(() =>
      expect(screen.queryByRole('progressbar', { name: /^Uploading/ })).toBeNull(),
    );
    expect(findStored('document', { name: 'six months.pdf' })).toMatchObject([
      { title: 'Loan file: Bank statement' },
    ]);
  });

  test('writes a message once, which stays a message whatever it says', async () => {
    await own(COLLECTING);
    loseAnswer('POST /workline');
    const box = await screen.findByLabelText('Write a message', { selector: 'textarea' });
    await user.type(box, 'Accepted: Quotations');
    await press('Send message');
    await screen.findByText(/^Sending the message failed/);
    await press('Send message');
    await waitFor(() => expect(box).toHaveValue(''));
    expect(said(COLLECTING, 'Message')).toEqual(['Message: Accepted: Quotations']);
    await expectItem('Quotations', /Missing/);
  });

  test.each([false, true])(
    'reads a rejection’s reason and no private remark (minimal: %s)',
    async (minimal) => {
      resetBackend({ minimal });
      await review(UNTOUCHED);
      await press('Private remarks');
      await fill({ 'Add a comment': 'Weak promoter' });
      await press('Comment');
      await press('Reject');
      await fill({ Reason: 'Lease the shed first' });
      await press('Reject', dialog());
      await waitFor(() => expect(said(UNTOUCHED, 'Rejected')).toHaveLength(1));
      await own(UNTOUCHED);
      expect(await screen.findByText('Reason: Lease the shed first')).toBeVisible();
      expect(document.body).not.toHaveTextContent('Weak promoter');

      // The same request, sent again, has the same reference and a fresh start.
      await press('Apply again with these details');
      await click('Step 4: Report and review');
      await press('Submit');
      await screen.findByText('Loan requested');
      await own(UNTOUCHED);
      await screen.findByText('Send a document: Identity and address proof');
      expect(screen.queryByText(/Lease the shed/)).toBeNull();

      // The old request is history, and has nothing to tell her.
      const rejected = findStored('work', { type: 'LOANREQ', chosenAction: 'REJECTED' })[0];
      await openApp(`/deccan-partners/loan-review/${rejected.identifier}`, { as: 'partner' });
      await press('Open the later request');
      await screen.findByText('Request corrected and sent again');
      expect(said(UNTOUCHED, 'Rejected')).toHaveLength(1);
    },
  );

  test('finds the file among her tasks, and her staff find nothing of it', async () => {
    const title = `Loan file ${referenceFor(COLLECTING)}`;
    await openApp('/asha-foods/org-workqueue-dash?tab=1&q=Loan+file', { as: 'owner' });
    await user.click(await screen.findByText(title));
    await expectAddress(`/asha-foods/loan-file/${referenceFor(COLLECTING)}`);

    await openApp('/asha-foods/org-workqueue-dash?tab=1&q=Loan+file', { as: 'staff' });
    await screen.findByText('Nothing matches “Loan file”');
    await openApp('/asha-foods/document-dash?q=Loan+file');
    await screen.findByText('Nothing matches “Loan file”');
    await own(COLLECTING, 'staff');
    await screen.findByText('This file is private');
    expect(screen.getByRole('main')).not.toHaveTextContent('Bank statement');

    await openApp(`/asha-foods/loanreq-dash?identifier=${loanCosting(COLLECTING).identifier}`);
    expect(await screen.findByLabelText('Loan requests')).toHaveTextContent('Collecting documents');
    expect(document.body).not.toHaveTextContent(/₹|Market Road/);
    await openApp('/asha-foods/notifications?all=true');
    await screen.findByText('Loan request rejected');
    expect(document.body).not.toHaveTextContent('Land is two thirds');
  });
});

describe('the checklist', () => {
  test('is read from both tasks if each side has started one', async () => {
    const [task] = tasksOf(COLLECTING);
    world.db.put(WORK, 'second', { ...task, identifier: 'second' }, ['asha-foods']);
    const line = {
      identifier: 'line',
      workId: 'second',
      type: 'comment',
      comment: 'Waived: GST returns',
      createdBy: 'partner@example.com',
      createdDate: new Date().toISOString(),
    };
    world.db.put(WORKLINE, 'line', line, ['asha-foods']);
    world.db.put(
      WORKLINE,
      'forged',
      {
        ...line,
        identifier: 'forged',
        comment: 'Waived: Quotations',
        createdBy: 'owner@example.com',
      },
      ['asha-foods'],
    );
    await review(COLLECTING);
    await screen.findByText('4 of 14 received');
    await expectItem('Quotations', /Missing/);
  });

  test('is added to and waived, each once despite a lost answer, and the reminder lists what is missing in Hindi', async () => {
    await review(COLLECTING);
    await click('Waive: GST returns');
    await expectItem('GST returns', /Not needed/);
    loseAnswer('POST /workline');
    await press('Ask for a document');
    await fill({ Document: 'Shop & trade licence' });
    await press('Ask', dialog());
    await screen.findByText(/^Saving failed/);
    await press('Ask', dialog());
    await dialogCloses();
    expect(said(COLLECTING, 'Requested')).toEqual(['Requested: Shop & trade licence']);

    await press('Remind on WhatsApp');
    await fill({ Language: 'हिन्दी' }, dialog());
    await waitFor(() => expect(screen.getByLabelText('Message').value).toContain('बैंक स्टेटमेंट'));
    const link = new URL(screen.getByText('Open WhatsApp').href);
    expect(link.origin + link.pathname).toBe('https://wa.me/919000000106');
    expect(link.searchParams.get('text')).toMatch(
      /11\. Shop & trade licence\n.*\/asha-foods\/loan-file\/LF-/,
    );
    expect(link.searchParams.get('text')).not.toContain('GST');
  });

  test('does not accept a paper that has arrived unseen', async () => {
    await review(COLLECTING);
    await upload('Quotations', 'first.pdf');
    await expectItem('Quotations', /first\.pdf/);
    const [first] = findStored('document', { name: 'first.pdf' });
    // Stored once the page has refetched after its own write.
    const reads = calls('GET /workline').length;
    await waitFor(() => expect(calls('GET /workline').length).toBeGreaterThan(reads));
    await screen.findByLabelText('Accept: Quotations');
    await new Promise((resolve) => setTimeout(resolve, 200));
    world.db.put(
      DOCUMENT,
      'unseen',
      { ...first, identifier: 'unseen', key: 'another', name: 'unseen.pdf' },
      ['asha-foods'],
    );
    await click('Accept: Quotations');
    await screen.findByText(/A new paper has just arrived for “Quotations”/);
    await expectItem('Quotations', /unseen\.pdf/);
    expect(said(COLLECTING, 'Accepted: Quotations')).toEqual([]);
  });

  test('takes the paper that is her next step from the top of the page', async () => {
    await own(COLLECTING);
    await user.upload(await screen.findByLabelText('Send it now'), new File(['paper'], 'new.pdf'));
    await expectItem('Bank statement', /Sent.*new\.pdf/);
  });

  test('the owner can make the file too, with papers that nobody has accepted yet', async () => {
    await own(COLLECTING);
    await upload('Quotations', 'quote.pdf');
    await expectItem('Quotations', /quote\.pdf/);
    await press('The file for the bank');
    await user.click(
      await screen.findByLabelText('Add the papers that have not been accepted yet'),
    );
    const zip = await downloadBy('Separate files, in a zip', dialog());
    expect(Object.keys(unzipSync(new Uint8Array(await zip.arrayBuffer())))).toContain(
      '05 Quotations.pdf',
    );
  });

  test('downloads as one zip of the report and what was accepted, in order', async () => {
    await review(COLLECTING);
    await upload('Quotations', 'quote.pdf');
    await expectItem('Quotations', /quote\.pdf/);
    await press('The file for the bank');
    expect(await screen.findByRole('dialog')).toHaveTextContent(
      /not accepted yet.*Bank statement.*Quotations/,
    );
    const zip = await downloadBy('Separate files, in a zip', dialog());
    const files = unzipSync(new Uint8Array(await zip.arrayBuffer()));
    expect(Object.keys(files)).toEqual([
      '01 Project report.pdf',
      '02 Identity and address proof.pdf',
      '03 PAN.pdf',
      '04 Photograph.pdf',
    ]);
    expect(files['01 Project report.pdf'].length).toBeGreaterThan(50_000);
  });
});

describe('the morning', () => {
  const FILES = '/deccan-partners/loanreq-wq-dash?tab=2';

  test('finds even a disbursed file by the reference that its owner quotes', async () => {
    await openApp(`${FILES}&q=${referenceFor(17_50_000)}`, { as: 'partner' });
    await expectColumn('stage', ['Disbursed']);
  });

  test('leads from the home to what is due, with no call for any one file', async () => {
    await openApp('/deccan-partners/dashboard', { as: 'partner' });
    await press(/^Waiting on the lender/);
    await expectColumn('business', ['Hampi Solar', 'Nandi Prints']);
    expect(column('sought')).toEqual(['₹10,50,000', '₹10,50,000']);
    expect([...calls('GET /workline'), ...calls('GET /work/')]).toEqual([]);

    await user.click(screen.getByText('Hampi Solar'));
    await press('Next file');
    expect(await screen.findByText('₹10,00,000 sanctioned by Example Gramin Bank')).toBeVisible();
  });

  test('sums up by lender in a table and a CSV, and for the platform by partner', async () => {
    await openApp(`${FILES}&view=summary&by=lender`, { as: 'partner' });
    await expectColumn('group', [
      'Sample National Bank',
      'Example Gramin Bank',
      'Demo Co-operative Bank',
    ]);
    expect(await (await downloadBy('Export CSV')).text()).toContain(
      'Lender,Files,Sanctioned,Disbursed,Days to disburse\r\nSample National Bank,2,1425000,1425000,60\r\nExample Gramin Bank,2,2400000,1400000,43',
    );
    await openApp('/ibc/loanreq-wq-dash?tab=2&view=summary&by=partner', { as: 'root' });
    await expectColumn('disbursed', ['₹28,25,000', '₹3,00,000']);
  });

  test('has a page for each client, which a plain user can open too', async () => {
    await openApp('/deccan-partners/orgunits', { as: 'divya' });
    await click('Client’s page: Asha Foods');
    await expectColumn('stage', ['Under review', 'Collecting documents', 'Rejected']);
    expect(await screen.findByText('Rehearse the pitch for investors.')).toBeVisible();
    expect(await screen.findByText(/^Only an admin can see these/)).toBeVisible();
  });
});
