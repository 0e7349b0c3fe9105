import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  addToSummary,
  eventsInSummary,
  readEvent,
  readMessage,
  STEPS,
  writeEvent,
  writeMessage,
} from '@/domain/loanFile/events';
import { checklistOf, countReceived } from '@/domain/loanFile/checklist';
import { progressOf } from '@/domain/loanFile/progress';
import { referenceOf } from '@/domain/loanFile/reference';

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
    ['Returned: PAN — Blurred', { word: 'Returned', item: 'PAN', reason: 'Blurred' }],
    [
      'Cancelled: Collecting: 12 Mar 2027',
      { word: 'Cancelled', event: { word: 'Collecting', date } },
    ],
  ])('is stored as "%s"', (line, event) => {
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
      word: fc.constantFrom(...STEPS),
      lender: typed,
      reason: typed,
      amount: fc.integer({ min: 1, max: 1e9 }),
      date: fc.constant(date),
    });
    const property = fc.property(fc.array(event, { maxLength: 4 }), (events) => {
      const read = eventsInSummary(events.reduce(addToSummary, 'From the backend'));
      expect(read).toMatchObject(events.map(({ word, amount }) => ({ word, amount, date })));
    });
    fc.assert(property, { seed: 2027, numRuns: 200 });
  });

  test.each([
    'Sanctioned: SBI, ₹9,00,000, 12 Mar 2027',
    'Accepted: PAN',
    'Message: hello',
    'Sent it today',
  ])('cannot be typed as the message "%s"', (words) => {
    expect(readEvent(writeMessage(words))).toBeUndefined();
    expect(readMessage(writeMessage(words))).toBe(words);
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
    { stage: 'disbursed', sanction: { amount: 400 } },
  ],
  [
    'Sanctioned: A, ₹900; Disbursed: A, ₹450; Disbursed: A, ₹450; Cancelled: Disbursed: A, ₹450',
    { stage: 'partlyDisbursed', disbursed: 450 },
  ],
  ['Sanctioned: A, ₹900; Sent: B', { stage: 'sent', sanction: undefined }],
  ['Sent: A; Sent: B; Declined: b', { stage: 'sent', lender: 'A' }],
  ['Sent: A; Sent: B; Declined: B; Declined: A', { stage: 'declined', lender: 'A' }],
  ['Sent: A; Sent: B; Sanctioned: A, ₹900; Declined: B', { stage: 'sanctioned', lender: 'A' }],
  [
    'Sanctioned: A, ₹900; Disbursed: A, ₹400; Declined: B',
    { stage: 'partlyDisbursed', lender: 'A' },
  ],
  ['Sanctioned: A, ₹900; Declined: A', { stage: 'declined', sanction: undefined }],
  ['Sanctioned: A, ₹900; Disbursed: A, ₹400; Claimed: ₹100', { stage: 'partlyDisbursed' }],
  [
    'Sanctioned: A, ₹900; Disbursed: A, ₹400; Claimed: ₹100; Disbursed: A, ₹500',
    { stage: 'claimed' },
  ],
  ['Sanctioned: A, ₹900; Withdrawn: A', { stage: 'withdrawn', sanction: undefined }],
])('after "%s" a file stands at %j', (lines, progress) => {
  const events = lines.split('; ').flatMap((line) => readEvent(`${line}, 12 Mar 2027`) ?? []);
  expect(progressOf(events)).toMatchObject(progress);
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
      ['Income-tax returns', 'GST returns', 'Partnership deed'],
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
