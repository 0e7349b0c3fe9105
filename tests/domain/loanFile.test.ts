import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBrief, writeBrief } from '@/domain/loanFile/brief';
import { checklistOf, countReceived } from '@/domain/loanFile/checklist';
import { readEvent, STEP_WORDS, writeEvent } from '@/domain/loanFile/events';
import { isSameLender, lenderChoices, lenderLike } from '@/domain/loanFile/lenders';
import { loanFileOf } from '@/domain/loanFile/loanFile';
import { progressOf, stillToDisburse } from '@/domain/loanFile/progress';
import { referenceOf } from '@/domain/loanFile/reference';
import { doubtsIn, refusalOf } from '@/domain/loanFile/stepRules';
import { linesOfSummary, stepsIn, summaryWith, writeStep } from '@/domain/loanFile/steps';
import { BY_LENDER, BY_MONTH, totalsOf } from '@/domain/loanFile/totals';

/** Steps from lines parted by semicolons. One that ends in no year is dated 12 March 2027. */
const steps = (lines) =>
  stepsIn(
    lines
      .split('; ')
      .map((line) => (/ 20\d\d$/.test(line) ? line : `${line}, 12 Mar 2027`.replace(':,', ':'))),
  );

const date = '2027-03-12';

describe('an event', () => {
  test.each([
    [
      'Sanctioned: Canara Bank, ₹9,00,000, 12 Mar 2027',
      { word: 'Sanctioned', lender: 'Canara Bank', amount: 9_00_000, date },
    ],
    [
      'Declined: SBI, Ilkal branch, 12 Mar 2027 — No, not now',
      { word: 'Declined', lender: 'SBI, Ilkal branch', reason: 'No, not now', date },
    ],
    ['Claimed: ₹4,86,150.50, 12 Mar 2027', { word: 'Claimed', amount: 4_86_150.5, date }],
    [
      'Returned: PAN — Blurred',
      { kind: 'verdict', word: 'Returned', item: 'PAN', reason: 'Blurred' },
    ],
    [
      'Cancelled: Collecting: 12 Mar 2027',
      { kind: 'undo', step: { kind: 'step', word: 'Collecting', date } },
    ],
    [
      'Queried: SBI, 12 Mar 2027 (answer by 1 Apr 2027) — Why?',
      { word: 'Queried', lender: 'SBI', date, dueBy: '2027-04-01', reason: 'Why?' },
    ],
    [
      'Revised: ₹3,00,000 (cash credit ₹50,000), 12 Mar 2027',
      { word: 'Revised', amount: 3_00_000, cashCredit: 50_000, date },
    ],
    [
      'Rejected: 12 Mar 2027 — Too dear',
      { kind: 'decision', outcome: 'rejected', date, reason: 'Too dear' },
    ],
  ])('is stored as "%s"', (line, facts) => {
    const event = { kind: 'step', ...facts };
    expect(writeEvent(event)).toBe(line);
    expect(readEvent(line)).toEqual(event);
  });

  test('keeps its word, amount and date whatever is typed as a lender or a reason', () => {
    const typed = fc
      .array(fc.constantFrom('SBI', ', ', ' | ', ' — ', '\n', 'Sent: ', '1 Jan 2020', '₹5', 'बैंक'), {
        maxLength: 6,
      })
      .map((parts) => `A${parts.join('')}`);
    const event = fc.record({
      kind: fc.constant('step'),
      word: fc.constantFrom(...STEP_WORDS),
      lender: typed,
      reason: typed,
      amount: fc.integer({ min: 1, max: 1e9 }),
      date: fc.constant(date),
    });
    const property = fc.property(fc.array(event, { maxLength: 4 }), (events) => {
      const written = stepsIn(events.map((each, index) => writeStep(each, index + 1, each.reason)));
      const summary = summaryWith('From the backend', written);
      const read = stepsIn(linesOfSummary(summary)).map((step) => step.event);
      expect(summary).toMatch(/From the backend$/);
      expect(read).toMatchObject(events.map(({ word, amount }) => ({ word, amount, date })));
    });
    fc.assert(property, { seed: 2027, numRuns: 200 });
  });

  test.each([
    'Sanctioned: SBI, ₹9,00,000, 12 Mar 2027',
    'Accepted: PAN',
    'Message: hello',
    'Step 2 by Me: Sent: SBI, 12 Mar 2027',
    'Joined as reviewer: Me',
    'Sent it today',
  ])('cannot be typed as the message "%s"', (words) => {
    const message = { kind: 'message', text: words };
    expect(readEvent(writeEvent(message))).toEqual(message);
  });
});

test.each([
  ['', { stage: 'received' }],
  ['Sent: A; Declined: A; Sent: B', { stage: 'sent', lender: 'B' }],
  ['Sanctioned: A, ₹900; Disbursed: A, ₹400', { stage: 'partlyDisbursed', disbursed: 400 }],
  [
    'Sanctioned: A, ₹900; Disbursed: A, ₹450; Disbursed: A, ₹450',
    { stage: 'disbursed', disbursed: 900 },
  ],
  [
    'Sanctioned: A, ₹900; Disbursed: A, ₹400; Sanctioned: A, ₹400',
    { stage: 'disbursed', sanctioned: 400 },
  ],
  [
    'Sanctioned: A, ₹900; Disbursed: A, ₹450; Disbursed: A, ₹450; Cancelled: Disbursed: A, ₹450',
    { stage: 'partlyDisbursed', disbursed: 450 },
  ],
  ['Sanctioned: A, ₹900; Sent: B', { stage: 'sanctioned', sanctioned: 900, lender: 'A' }],
  [
    'Sanctioned: A, ₹900; Sanctioned: B, ₹800; Disbursed: A, ₹900',
    { stage: 'disbursed', sanctioned: 900 },
  ],
  ['Sent: A; Queried: A', { stage: 'queried' }],
  ['Sent: A; Queried: A; Answered: A; Revised: ₹5', { stage: 'sent' }],
  ['Sent: A; Sent: B; Declined: b', { stage: 'sent', lender: 'A' }],
  ['Sent: A; Sent: B; Declined: B; Declined: A', { stage: 'declined', lender: 'A' }],
  ['Sent: A; Sent: B; Sanctioned: A, ₹900; Declined: B', { stage: 'sanctioned', lender: 'A' }],
  [
    'Sanctioned: A, ₹900; Disbursed: A, ₹400; Declined: B',
    { stage: 'partlyDisbursed', lender: 'A' },
  ],
  ['Sanctioned: A, ₹900; Declined: A', { stage: 'declined', sanctioned: undefined }],
  ['Sanctioned: A, ₹900; Disbursed: A, ₹400; Claimed: ₹100', { stage: 'partlyDisbursed' }],
  [
    'Sanctioned: A, ₹900; Disbursed: A, ₹400; Claimed: ₹100; Disbursed: A, ₹500',
    { stage: 'claimed' },
  ],
  ['Sanctioned: A, ₹900; Withdrawn: A', { stage: 'withdrawn', sanctioned: undefined }],
])('after "%s" a file stands at %j', (lines, progress) => {
  expect(progressOf(steps(lines))).toMatchObject(progress);
});

test.each([
  [
    'Sanctioned: A, ₹15, 2 Mar 2027; Sanctioned: B, ₹15, 3 Mar 2027; Disbursed: B, ₹1, 4 Mar 2027',
    { '2027-03': 15 },
  ],
  ['Sanctioned: A, ₹15, 9 Apr 2027; Sanctioned: A, ₹15, 5 Mar 2027', { '2027-03': 15 }],
  [
    'Sanctioned: A, ₹15, 5 Mar 2027; Declined: A, 1 Apr 2027; Sanctioned: A, ₹15, 1 May 2027',
    { '2027-03': 15, '2027-04': -15, '2027-05': 15 },
  ],
])('after "%s" the months have sanctioned %j', (lines, months) => {
  const totals = totalsOf(
    [{ received: '2027-03-01', progress: progressOf(steps(lines)) }],
    BY_MONTH,
  );
  expect(Object.fromEntries(totals.map(({ group, sanctioned }) => [group, sanctioned]))).toEqual(
    months,
  );
});

test('sending a file to a second lender takes nothing from the first', () => {
  const progress = progressOf(steps('Sanctioned: A, ₹9,00,000; Sent: B; Disbursed: A, ₹1,00,000'));
  expect([progress.stage, stillToDisburse(progress)]).toEqual(['partlyDisbursed', 8_00_000]);
});

test.each([
  ['Sent: A', 'Disbursed: A, ₹1', /^A has not sanctioned/],
  ['Sanctioned: A, ₹9', 'Disbursed: B, ₹1', /^B has not sanctioned/],
  ['Sanctioned: A, ₹5; Disbursed: A, ₹3', 'Disbursed: A, ₹3', /^Only ₹2 of the sanction is left/],
  ['Sanctioned: A, ₹5; Disbursed: A, ₹3', 'Sanctioned: A, ₹2', /^A has already paid ₹3/],
  ['Sanctioned: A, ₹5; Disbursed: A, ₹3', 'Declined: A', /^A has already paid ₹3/],
  ['Sanctioned: A, ₹5; Disbursed: A, ₹3', 'Withdrawn:', /^Money has been paid/],
  [
    'Sanctioned: A, ₹5; Disbursed: A, ₹3',
    'Cancelled: Sanctioned: A, ₹5',
    /^Money has been paid against/,
  ],
  ['Sanctioned: A, ₹5', 'Disbursed: A, ₹3, 5 Mar 2027', /^This is before the sanction/],
  ['Sanctioned: A, ₹5', 'Sanctioned: A, ₹6, 5 Mar 2027', /^This is before the sanction/],
  [
    'Sanctioned: A, ₹5; Disbursed: A, ₹3',
    'Sanctioned: A, ₹5, 5 Dec 2027',
    /^This is after a disbursal/,
  ],
  ['', 'Sent: A, 28 Feb 2027', /^This is before the request/],
])('after "%s", "%s" is refused', (before, line, message) => {
  expect(refusalOf(steps(line)[0].event, steps(before), '2027-03-01').message).toMatch(message);
});

test.each([
  ['Sanctioned: A, ₹5; Disbursed: A, ₹3', 'Sanctioned: A, ₹5, 5 Mar 2027'],
  ['Sanctioned: A, ₹5; Sanctioned: A, ₹5, 5 Mar 2027', 'Disbursed: A, ₹3, 6 Mar 2027'],
])('a sanction’s date can be put back: after "%s", "%s" is allowed', (before, line) => {
  expect(refusalOf(steps(line)[0].event, steps(before), '2027-03-01')).toBeUndefined();
});

test.each([
  [
    'Sanctioned: A, ₹6; Step 2 by X: Disbursed: A, ₹3; Step 2 by Y: Disbursed: A, ₹2',
    'approved',
    [],
  ],
  [
    'Sanctioned: A, ₹6; Step 2 by X: Disbursed: A, ₹3; Step 2 by Y: Disbursed: A, ₹3',
    'approved',
    ['twice'],
  ],
  [
    'Sanctioned: A, ₹6; Disbursed: A, ₹3; Disbursed: A, ₹3; Confirmed: Disbursed: A, ₹3',
    'approved',
    [],
  ],
  [
    'Sanctioned: A, ₹6; Step 2 by X: Disbursed: A, ₹4; Step 2 by Y: Disbursed: A, ₹3',
    'approved',
    ['overpaid'],
  ],
  ['Step 1 by X: Sanctioned: A, ₹6; Step 1 by Y: Declined: A', 'approved', ['crossed']],
  ['Step 1 by X: Sanctioned: A, ₹6; Step 2 by Y: Declined: A', 'approved', []],
  ['Sanctioned: A, ₹6', 'rejected', ['rejected']],
])('"%s", on a request that is %s, leaves %j to settle', (lines, outcome, kinds) => {
  expect(doubtsIn(steps(lines), outcome).map(({ kind }) => kind)).toEqual(kinds);
});

test('a revised sanction counts for its difference in its own month, under one lender', () => {
  const lines =
    'Sanctioned: Demo Co-operative Bank, ₹14,00,000, 9 Nov 2026; Sanctioned: Demo Cooperative Bank, ₹15,00,000, 9 Dec 2026';
  const files = [{ received: '2026-11-01', progress: progressOf(steps(lines)) }];
  expect(totalsOf(files, BY_MONTH)).toMatchObject([
    { group: '2026-11', sanctioned: 14_00_000 },
    { group: '2026-12', sanctioned: 1_00_000 },
  ]);
  expect(totalsOf(files, BY_LENDER)).toMatchObject([{ files: 1, sanctioned: 15_00_000 }]);
});

test('one lender has one name, and a near miss is noticed', () => {
  expect(isSameLender('S.B.I.', 'The State Bank of India Ltd')).toBe(true);
  expect(isSameLender('Bank of India', 'Indian Bank')).toBe(false);
  const choices = lenderChoices(['SBI']);
  expect(choices).not.toContain('State Bank of India');
  expect(
    ['Canra Bank', 'Canara', 'Ilkal Urban Bank'].map((name) => lenderLike(name, choices)),
  ).toEqual(['Canara Bank', 'Canara Bank', undefined]);
});

test('a brief reads back whatever a message says', () => {
  const news = {
    kind: 'message',
    text: 'Approved, Received, steps: 9',
    at: '2027-03-12T10:00:00.000Z',
  };
  const brief = { outcome: 'approved', stage: 'sent', stepCount: 2, newsFor: { reviewer: news } };
  expect(readBrief(writeBrief(brief))).toEqual(brief);
  expect(readBrief('From the backend')).toBeUndefined();
});

test('a reviewer finds the brief of a task that was started just before the request reached him', () => {
  const file = { ouid: 'u', reference: 'LF-00000001' };
  const request = {
    ...file,
    id: '1',
    details: {},
    description: '',
    applicant: 'staff',
    createdDate: '2027-03-12T10:00:20Z',
  };
  const task = {
    ...file,
    kind: 'task',
    identifier: 't',
    text: '',
    author: 'owner',
    createdDate: '2027-03-12T10:00:01Z',
  };
  const message = { ...task, kind: 'comment', identifier: 'm', text: 'Please call' };
  expect(loanFileOf({ request, parts: [task, message] })).toMatchObject({
    task,
    brief: { newsFor: { reviewer: { text: 'Please call' } } },
  });
});

test('a paper that follows an unanswered message makes it fresh news', () => {
  const file = { ouid: 'u', reference: 'LF-00000001' };
  const request = { ...file, id: '1', details: {}, description: '', applicant: 'owner' };
  const hers = { ...file, author: 'owner' };
  const parts = [
    { ...hers, kind: 'comment', text: 'Please call', createdDate: '2027-03-07' },
    { ...hers, kind: 'document', text: 'Loan file: PAN', key: 'pan', createdDate: '2027-03-12' },
  ];
  expect(loanFileOf({ request, parts }).brief.newsFor.reviewer).toEqual({
    kind: 'message',
    text: 'Please call',
    at: '2027-03-12',
  });
});

describe('a file from before steps were numbered', () => {
  const request = {
    id: '1',
    ouid: 'u',
    reference: 'LF-00000001',
    details: {},
    description: '',
    applicant: 'owner',
    outcome: 'approved',
  };
  const said = (...lines) =>
    lines.map(([author, text], index) => ({
      kind: 'comment',
      identifier: `${index}`,
      ouid: 'u',
      reference: request.reference,
      author,
      text,
      createdDate: `2027-03-1${index}`,
    }));
  const [sanction, three, two] = ['Sanctioned: A, ₹6', 'Disbursed: A, ₹3', 'Disbursed: A, ₹2'].map(
    (line) => `${line}, 12 Mar 2027`,
  );

  test('keeps two equal payments, and a third that is numbered', () => {
    const record = ['Sanctioned: A, ₹9, 1 Mar 2027', three, three, `Step 4 by X: ${three}`];
    expect(loanFileOf({ request, record }).progress).toMatchObject({
      disbursed: 9,
      stage: 'disbursed',
    });
  });

  test('regains a step that a colleague’s write erased, but none that the applicant wrote', () => {
    const parts = said(
      ['x', sanction],
      ['x', three],
      ['y', two],
      ['owner', 'Disbursed: A, ₹1, 12 Mar 2027'],
    );
    expect(loanFileOf({ request, parts, record: [sanction, two] }).progress.disbursed).toBe(5);
    expect(loanFileOf({ request, parts }).progress.disbursed).toBe(5);
  });
});

describe('the checklist', () => {
  const extras = (applicant) =>
    checklistOf(applicant, [])
      .slice(8)
      .map(({ name }) => name);

  test.each([
    [{ yearsInBusiness: '0', entityType: 'Proprietorship', loanType: 'Mudra' }, []],
    [
      { yearsInBusiness: '6+', entityType: 'Partnership' },
      ['Income-tax returns', 'GST returns', 'Statements of running loans', 'Partnership deed'],
    ],
    [
      { entityType: 'LLP', loanType: 'PMEGS' },
      [
        'Incorporation papers',
        'Education certificate',
        'Category certificate',
        'Rural-area certificate',
      ],
    ],
  ])('for %j adds %j', (applicant, names) => {
    expect(extras(applicant)).toEqual(names);
  });

  test('for a running business’s cash credit asks for its books, and for no quotations', () => {
    const names = checklistOf({ yearsInBusiness: '5', loanSought: 9, cashCredit: 9 }).map(
      ({ name }) => name,
    );
    expect(names).toEqual(
      expect.arrayContaining([
        'Past accounts',
        'Stock statement',
        'List of debtors',
        'Present sanction letter',
      ]),
    );
    expect(names).not.toContain('Quotations');
  });

  test('drops a paper that was sent back, and counts neither way an item that is waived', () => {
    const items = checklistOf({}, [
      { item: 'PAN', paper: 'blurred' },
      { word: 'Returned', item: 'PAN', reason: 'Blurred' },
      { item: 'PAN', paper: 'clear' },
      { word: 'Accepted', item: 'pan' },
      { word: 'Waived', item: 'Photograph' },
      { word: 'Requested', item: 'Shop licence' },
    ]);
    expect(items.find(({ name }) => name === 'PAN')).toMatchObject({
      state: 'accepted',
      papers: ['clear'],
    });
    expect(countReceived(items)).toEqual({ received: 1, total: 8 });
  });
});

test('a reference stays the same across releases, key order and numbers stored as text', () => {
  const reference = referenceOf({ businessName: 'Asha Foods', totalCost: 650000, dpr: '' });
  expect(reference).toBe('LF-C548D968');
  expect(
    referenceOf({ dpr: null, totalCost: '650000', businessName: 'Asha Foods', land: false }),
  ).toBe(reference);
});
