import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addMonths } from '@/domain/dates';
import { coveringLetter, fileIndex } from '@/domain/fullReport/bankPapers';
import { fullReport } from '@/domain/fullReport/fullReport';
import {
  isOnlyCreditLeft,
  isRenewed,
  limitAfter,
  nextInstalment,
  renewalDue,
  scheduleOf,
  subsidyDates,
  termLoanLeft,
} from '@/domain/loanFile/afterSanction';
import { papersForBank } from '@/domain/loanFile/checklist';
import { readEvent, writeEvent } from '@/domain/loanFile/events';
import { progressOf } from '@/domain/loanFile/progress';
import { drawableOn } from '@/domain/loanFile/stockStatement';
import { pastProblem } from '@/domain/projectReport/past';
import { calculateProject, dailyBreakEven } from '@/domain/projectReport/project';
import { renewalPlan } from '@/domain/projectReport/renewalPlan';
import { applicationOf } from '@/resources/loanFile/application';
import { needOf } from '@/resources/loanFile/loanSummary';
import { asText } from './projectReport/examples';
import { FABRICATOR } from './projectReport/runningBusinesses';

const step = (word, date, more) => ({ kind: 'step', word, date, lender: 'A Bank', ...more });
const after = (...steps) => progressOf(steps.map((event) => ({ event, text: '' })));

// From the Reserve Bank of India's microfinance Master Direction (October 2024), Annex III.
test('the schedule of ₹20,000 at 15% for 24 months is the published one', () => {
  const months = scheduleOf({ amount: 20_000, terms: { rate: 15, months: 24 } });
  const rounded = (key) => [0, 1, 11, 23].map((at) => Math.round(months[at][key]));
  expect(months[0].payment).toBeCloseTo(969.73, 2);
  expect(rounded('opening')).toEqual([20_000, 19_280, 11_569, 958]);
  expect(rounded('principal')).toEqual([720, 729, 825, 958]);
  expect(rounded('interest')).toEqual([250, 241, 145, 12]);
});

test.each([
  ['2027-01-31', ['2027-02-28', '2027-03-31', '2027-04-30']],
  ['2028-01-29', ['2028-02-29', '2028-03-29', '2028-04-29']],
  ['2026-11-30', ['2026-12-30', '2027-01-30', '2027-02-28']],
])('payments from %s fall on that day, or on the last of a shorter month', (firstDue, later) => {
  expect(
    scheduleOf({ amount: 1_000, terms: { rate: 0, months: 4, firstDue } }).map(({ due }) => due),
  ).toEqual([firstDue, ...later]);
});

const anyDay = fc
  .integer({ min: 0, max: 3_000 })
  .map((days) => new Date(Date.UTC(2026, 0, 1 + days)).toISOString().slice(0, 10));
// prettier-ignore
const anySanction = fc.record({
  kind: fc.constant('step'), word: fc.constant('Sanctioned'), date: anyDay, lender: fc.constantFrom('Canara Bank', 'A (terms: 9% a year), B', 'बैंक, 12 Mar 2027'),
  amount: fc.integer({ min: 1e5, max: 1e7 }), cashCredit: fc.option(fc.integer({ min: 1, max: 9e4 }), { nil: undefined }),
  terms: fc.record({ rate: fc.nat(2_400).map((n) => n / 100), months: fc.integer({ min: 13, max: 360 }), moratorium: fc.integer({ min: 1, max: 12 }), isEqualPrincipal: fc.constant(true), firstDue: anyDay }, { requiredKeys: ['rate'], noNullPrototype: true }),
}, { noNullPrototype: true });

test('any terms read back as they were written, and their schedule repays the term loan once a month', () => {
  for (const sanction of fc.sample(anySanction, { seed: 2027, numRuns: 150 })) {
    expect(readEvent(writeEvent(sanction))).toEqual(sanction);
    const months = scheduleOf(sanction);
    expect(months).toHaveLength(sanction.terms.months ?? 0);
    if (months.length === 0) continue;
    expect(months.reduce((sum, { principal }) => sum + principal, 0)).toBeCloseTo(
      sanction.amount - (sanction.cashCredit ?? 0),
      2,
    );
    if (sanction.terms.firstDue)
      expect(new Set(months.map(({ due }) => due.slice(0, 7))).size).toBe(months.length);
  }
});

const SANCTION = step('Sanctioned', '2027-02-28', {
  amount: 8_00_000,
  cashCredit: 2_00_000,
  terms: { rate: 12, months: 63, moratorium: 3, isEqualPrincipal: true, firstDue: '2027-03-31' },
});
const PAID = step('Disbursed', '2027-03-02', { amount: 6_00_000 });

test('the next instalment is the first from today, once money has been paid out', () => {
  expect(nextInstalment(after(SANCTION), '2027-03-10')).toBeUndefined();
  // Interest alone is 1% of 6,00,000. After the moratorium, a sixtieth is added.
  expect(nextInstalment(after(SANCTION, PAID), '2027-03-31')).toMatchObject({
    due: '2027-03-31',
    payment: 6_000,
  });
  expect(nextInstalment(after(SANCTION, PAID), '2027-06-01')).toMatchObject({
    due: '2027-06-30',
    payment: expect.closeTo(16_000),
  });
  expect(nextInstalment(after(SANCTION, PAID), '2033-01-01')).toBeUndefined();
});

test('a renewal is due from 60 days before the year is out, until it is asked for or sanctioned', () => {
  const asked = (createdDate, status = 'underReview') => ({
    status,
    request: { createdDate, details: {}, description: 'To renew a cash credit of ₹2,00,000. Loan' },
  });
  const dueOn = (today, others = [], ...later) =>
    renewalDue(after(SANCTION, PAID, ...later), today, others)?.due;
  expect([dueOn('2027-12-29'), dueOn('2027-12-30'), dueOn('2028-06-01')]).toEqual([
    undefined,
    '2028-02-28',
    '2028-02-28',
  ]);
  expect([dueOn('2028-08-26'), dueOn('2028-08-27')]).toEqual(['2028-02-28', undefined]);
  expect(dueOn('2028-01-10', [asked('2028-01-05')])).toBeUndefined();
  expect(dueOn('2028-01-10', [asked('2028-01-05', 'rejected'), asked('2027-01-05')])).toBe(
    '2028-02-28',
  );
  expect(dueOn('2028-03-01', [], { ...SANCTION, date: '2028-02-20' })).toBeUndefined();
  expect(
    renewalDue(after({ ...SANCTION, cashCredit: undefined }), '2028-02-01', []),
  ).toBeUndefined();
  const isReplacedBy = (status) => isRenewed(after(SANCTION), [asked('2028-01-05', status)]);
  expect(['sent', 'sanctioned'].map(isReplacedBy)).toEqual([false, true]);
});

test('a cash credit that has not been drawn is not money still to come', () => {
  const sanction = step('Sanctioned', '2027-02-28', { amount: 10_00_000, cashCredit: 2_00_000 });
  const paid = (amount) => after(sanction, step('Disbursed', '2027-03-05', { amount }));
  expect([7_00_000, 8_00_000].map(paid).map(isOnlyCreditLeft)).toEqual([false, true]);
});

test('a limit that is never drawn waits on nobody, and its renewal outranks an old follow-up', () => {
  const loan = {
    item: {},
    status: 'sanctioned',
    progress: after({ ...SANCTION, amount: 2_00_000 }),
  };
  expect(needOf(loan, '2027-12-01')).toBeUndefined();
  const overdue = { ...loan, item: { dueDate: '2027-02-16' }, renewBy: '2028-01-05' };
  expect(needOf(overdue, '2027-12-01')).toBe('renewal');
});

test('a renewal keeps the past and the people, and turns the project’s loan into a running one', () => {
  const sanctioned = {
    lender: 'A Bank',
    date: '2026-03-31',
    limit: 11_00_000,
    rate: 10,
    termLoan: { emi: 30_000, monthsLeft: 48 },
  };
  const { plan, finance } = calculateProject(
    renewalPlan(FABRICATOR.plan, sanctioned),
    new Date(2028, 0, 5),
  );
  expect(plan).toMatchObject({
    hasProject: false,
    business: { yearsInBusiness: '6+' },
    past: { outlook: { limitNow: 11_00_000 } },
  });
  expect(plan.runningLoans.map(({ emi }) => emi)).toEqual([36_000, 30_000]);
  expect(finance).toMatchObject({ cashCredit: 0, termLoan: 0, rate: 10 });
});

test.each([
  ['2026-03-31', ['2024-25', '2025-26'], 9_10_000],
  ['2026-04-01', ['2024-25', '2025-26', '2026-27'], undefined],
  ['2027-04-10', ['2025-26', '2026-27', '2027-28'], undefined],
])(
  'the renewal of a loan of %s needs the accounts of %j, with their own balances',
  (date, years, balance) => {
    const termLoan = { emi: 30_000, monthsLeft: 48 };
    const plan = renewalPlan(FABRICATOR.plan, {
      lender: 'A Bank',
      date,
      limit: 1,
      rate: 11,
      termLoan,
    });
    expect(plan.pastYears.map(({ year }) => year)).toEqual(years);
    expect(plan.runningLoans.map((loan) => [loan.balance, loan.rate])).toEqual([
      [balance, 10.5],
      [undefined, 11],
    ]);
    expect(pastProblem(plan.pastYears, 2028)?.code).toBe(balance ? undefined : 'incomplete');
  },
);

test.each([
  ['cashCredit', 'Mudra', 'Mudra'],
  ['grow', 'Mudra', undefined],
  ['start', 'PMEGP', undefined],
])('a plan for %s under %s is renewed under %s', (purpose, loanType, renewed) => {
  const plan = renewalPlan({ purpose, scheme: { loanType } }, { lender: 'A Bank' });
  expect(plan.scheme.loanType).toBe(renewed);
});

test('an expansion’s cash credit adds to the present limit, and a renewal’s replaces it', () => {
  expect(limitAfter(SANCTION, { purpose: 'grow', limitNow: 8_00_000 })).toBe(10_00_000);
  expect(limitAfter(SANCTION, { purpose: 'cashCredit', limitNow: 1_00_000 })).toBe(2_00_000);
});

test('a renewal lists a term loan whose terms were never recorded, and the owner is a year older', () => {
  const termLoan = termLoanLeft({ ...SANCTION, terms: undefined }, '2028-01-05');
  expect(renewalPlan({ promoter: { age: 30 } }, { lender: 'A Bank', termLoan })).toMatchObject({
    promoter: { age: 31 },
    runningLoans: [{ lender: 'A Bank' }],
  });
  expect(termLoanLeft(SANCTION, '2028-01-05').monthsLeft).toBe(53);
  expect(termLoanLeft({ ...SANCTION, amount: 2_00_000 }, '2028-01-05')).toBeUndefined();
});

test('the letter promises the balance only if no report says where it comes from', () => {
  const letter = (hasReport) => {
    const application = { totalCost: 19_30_000, loanSought: 14_50_000, hasReport };
    return JSON.stringify(coveringLetter(application, {}, new Date(2027, 0, 5)));
  };
  expect(letter(false)).toContain('We will meet the balance of ₹4,80,000');
  expect(letter(true)).toContain('shows the means of finance for the balance of ₹4,80,000');
});

test('the letter does not give the request’s cost once another report has replaced its own', () => {
  const request = { details: { totalCost: 6_00_000 }, report: { key: 'first' } };
  const letterWith = (report) => {
    const file = { request, report, progress: after(), sought: { loanSought: 5_00_000 } };
    return asText(coveringLetter(applicationOf(file), {}, new Date()));
  };
  expect(letterWith(request.report)).toContain(
    'costs ₹6,00,000. The report shows the means of finance for the balance of ₹1,00,000',
  );
  expect(letterWith({ key: 'second', part: {} })).not.toMatch(/6,00,000|balance/);
});

test('an item that was asked for again is lacking, and the index says that a part of it is there', () => {
  const { lacking } = papersForBank([
    { name: 'PAN', state: 'missing', papers: ['a'], accepted: ['a'] },
  ]);
  const index = fileIndex({
    entries: [{ name: 'PAN', pages: 1 }],
    alongside: [],
    missing: lacking,
  });
  expect(index.blocks.at(-1).items).toEqual(['PAN, in part']);
});

test('the bank holds a subsidy for three years from its claim', () => {
  expect(subsidyDates(after(SANCTION, PAID, step('Claimed', '2028-02-29'))).heldUntil).toBe(
    '2031-02-28',
  );
  expect(addMonths('2027-12-31', -1)).toBe('2027-11-30');
});

// A worked example from CA Target Test Prep: 70% of 50,000 and 60% of 40,000.
test('drawing power leaves out old debtors, and is capped by the limit', () => {
  const statement = {
    stock: 60_000,
    creditors: 10_000,
    debtors: 40_000,
    oldDebtors: 15_000,
    stockMargin: 30,
    debtorMargin: 40,
  };
  expect(drawableOn(statement, 48_000)).toMatchObject({
    drawingPower: { value: 59_000 },
    drawable: 48_000,
  });
});

test('every needed item either goes to the bank whole or is named as lacking', () => {
  // prettier-ignore
  const items = [
    { name: 'Project report', state: 'sent', papers: ['r'], accepted: [] }, { name: 'PAN', state: 'sent', papers: ['a', 'b'], accepted: ['a'] },
    { name: 'Photograph', state: 'waived', papers: [], accepted: [] }, { name: 'Quotations', state: 'disputed', papers: [], accepted: [] },
  ];
  const outcome = (withUnchecked) => {
    const { papers, lacking } = papersForBank(items, withUnchecked);
    return [papers.map(({ paper }) => paper).join(''), ...lacking];
  };
  expect([outcome(false), outcome(true)]).toEqual([
    ['ra', 'PAN', 'Quotations'],
    ['rab', 'Quotations'],
  ]);
  const [index] = fileIndex({
    entries: [1, 1, 12, 2].map((pages) => ({ name: 'A', pages })),
    alongside: [],
    missing: [],
  }).blocks;
  expect(index.rows.map(({ cells }) => cells[2].value)).toEqual([1, 2, 3, 15]);
});

test.each([
  [
    { loanSought: 9e5, cashCredit: 2e5 },
    'a term loan of ₹7,00,000 and a cash credit limit of ₹2,00,000.',
  ],
  [
    { purpose: 'grow', limitNow: 5e5, loanSought: 2e5, cashCredit: 2e5 },
    'an increase of ₹2,00,000 in the cash credit limit of ₹5,00,000.',
  ],
  [
    { purpose: 'cashCredit', limitNow: 5e5, loanSought: 8e5, cashCredit: 8e5 },
    'renewal of the cash credit limit of ₹5,00,000, and its enhancement to ₹8,00,000.',
  ],
  [{}, 'a loan.'],
])('the letter for %j asks for %s', (asked, words) => {
  expect(asText(coveringLetter({ totalCost: 1e6, ...asked }, {}, new Date()))).toContain(
    `I apply for ${words}`,
  );
});

// prettier-ignore
const MILL = {
  business: { activity: 'manufacturing', entityType: 'Proprietorship', yearsInBusiness: '0' }, promoter: { age: 30, gender: 'F' },
  scheme: { loanType: 'PMEGS', area: 'rural', category: 'general', schooling: 'graduate' },
  assets: [{ name: 'Expeller', rate: 8_00_000 }], products: [{ capacityPerYear: 36_000, price: 250, materialCost: 200 }],
  finance: { workingCapital: 2_00_000, termLoan: 9_00_000, cashCredit: 0, months: 60 },
};

test('the report sets the subsidy against the loan after three years, and has each month’s payment', () => {
  const { sections, annexes } = fullReport(calculateProject(MILL), new Date());
  const { rows } = sections.find(({ title }) => title.includes('subsidy is held')).blocks[0];
  // 35% of 10 lakh, against a loan that falls by 1.8 lakh a year.
  expect(
    rows.map(({ cells }) => cells.slice(1).map(({ value }) => Math.round(value / 1_000))),
  ).toEqual([
    [720, 540, 360, 180, 0],
    [350, 350, 0, 0, 0],
    [0, 0, 350, 0, 0],
    [720, 540, 10, 0, 0],
  ]);
  expect(annexes[0].blocks[0].rows).toHaveLength(60);
});

test('what an officer asks for is printed only when it is given', () => {
  // prettier-ignore
  const extras = {
    business: { ...MILL.business, gstin: '27AAPFU0939F1ZV' }, promoter: { training: 'An oil course' }, narrative: { suppliers: 'The market yard', preparedBy: 'A partner' },
    partners: [{ name: 'A sister', sharePct: 40 }], holdings: [{ name: 'House', amount: 9e5 }, { name: 'Home loan', kind: 'debt', amount: 2e5 }], guarantor: { name: 'An uncle' },
  };
  const printed = (plan) =>
    asText(fullReport(calculateProject(plan), new Date())).match(
      /GSTIN|Training|Suppliers|Prepared by|Partners|Assets less debts|Guarantor/g,
    );
  expect(printed(MILL)).toBeNull();
  expect(printed({ ...MILL, ...extras })).toHaveLength(7);
});

test('break-even by the day is the year’s, over its working days', () => {
  const project = calculateProject(MILL);
  const { sales, quantity } = dailyBreakEven(project);
  expect([sales * 26 * 12, quantity * 250]).toEqual([
    expect.closeTo(project.accounts.first.breakEvenSales.value),
    expect.closeTo(sales),
  ]);
});
