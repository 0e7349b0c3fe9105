import fc from 'fast-check';
import { expect, test } from 'vitest';
import { englishOf } from '@/domain/i18n';
import { differencesIn } from '@/domain/projectReport/bookChecks';
import {
  ASSETS,
  BOOK_LABELS,
  COSTS,
  forEachLine,
  INCOMES,
  LIABILITIES,
} from '@/domain/projectReport/books';
import { booksIn } from '@/domain/projectReport/past';
import { readAccounts } from '@/domain/table/accounts/readAccounts';
import { anyPastYears } from './anyPlan';
import { IN_LAKHS, PLAIN, TALLY, TWO_SIDED } from './pastedAccounts';
import { HARDWARE_SHOP } from './runningBusinesses';

const YEARS = HARDWARE_SHOP.plan.pastYears;
const linesOf = (years) =>
  years.map((year) => ({ year: year.year, ...forEachLine((line) => year[line] || 0) }));
const asCsv = (text) =>
  text
    .replace(/[^\t\n]+/g, (cell) => (cell.includes(',') ? `"${cell}"` : cell))
    .replaceAll('\t', ',');

test.each([
  ['two-sided, with workings and a capital account', TWO_SIDED, YEARS],
  ['in lakhs, with notes and brackets', IN_LAKHS, YEARS],
  ['a Tally export', TALLY, YEARS.slice(1)],
  ['one plain table', PLAIN, YEARS],
  ['CSV from Windows', '\ufeff' + asCsv(TWO_SIDED).replaceAll('\n', '\r\n'), YEARS],
  ['moved a column to the right', TWO_SIDED.replace(/^/gm, '\t'), YEARS],
  ['signed and dated', `${TWO_SIDED}\nPlace: Hubballi\tDate: 15.09.2026`, YEARS],
  ['in capitals', IN_LAKHS.toUpperCase(), YEARS],
  ['under bare years', IN_LAKHS.replaceAll('31-Mar-', ''), YEARS],
])('accounts that are %s give the clean figures', (_, text, years) => {
  const read = readAccounts(text);
  expect(read.problem).toBeUndefined();
  expect(linesOf(read.years)).toEqual(linesOf(years));
  expect(read.ledgers.filter(({ isGuess }) => isGuess)).toEqual([]);
});

test('accounts are audited only where a title says so', () => {
  const text = TWO_SIDED.replace(/Audited (.*2026)/, '$1');
  expect(readAccounts(text).years.map(({ basis }) => basis)).toEqual(['audited', 'provisional']);
});

test('statements pasted one at a time come to the same, and a fourth year pushes out the oldest', () => {
  const parts = TWO_SIDED.split('\n\n');
  expect(linesOf(parts.reduce((known, part) => readAccounts(part, known).years, []))).toEqual(
    linesOf(YEARS),
  );
  const older = ['2022-23', '2023-24'].map((year) => ({ ...YEARS[0], year }));
  expect(readAccounts(PLAIN, older).years.map(({ year }) => year)).toEqual([
    '2023-24',
    '2024-25',
    '2025-26',
  ]);
});

test('a ledger of unknown kind is marked, and can be put right', () => {
  const text = PLAIN.replace('Cash credit', 'Canara 0412');
  const [marked] = readAccounts(text).ledgers.filter(({ isGuess }) => isGuess);
  expect(marked.name).toBe('Canara 0412');
  expect(linesOf(readAccounts(text, [], { roles: { [marked.id]: 'cashCredit' } }).years)).toEqual(
    linesOf(YEARS),
  );
});

test('a row that was not copied shows as a difference of its amount', () => {
  const { years } = readAccounts(TALLY.replace('Sundry Debtors\t730000.00', '\t'));
  expect(differencesIn(booksIn(years)).map(({ code }) => code)).toEqual(['balance']);
});

test.each([
  [IN_LAKHS.replace('(₹ in lakhs)', ''), 'too small to be rupees'],
  [TALLY.replaceAll('1-Apr-2025 to 31-Mar-2026', ''), 'No year that ends on 31 March'],
  [TALLY.replaceAll('31-Mar-2026', '30-Nov-2025'), 'Line 3 names accounts that do not end on'],
  [IN_LAKHS.replaceAll('31-Mar-2026', '30.11.2025'), 'Line 3 names accounts that do not end on'],
  [TWO_SIDED.replace('31st March 2026', '30th September 2025'), 'do not end on 31 March'],
  [PLAIN.replace('2025-26', '2025-26 (up to 30/11/25)'), 'do not end on 31 March'],
  [PLAIN.replace('8100000', '81,0,0000'), '“81,0,0000” is not a clear figure'],
  ...['#REF!', '#DIV/0!', '#N/A', '#####', '8.1E+06', 'about 81,00,000'].map((cell) => [
    PLAIN.replace('8100000', cell),
    `In line 2, “${cell}” is not a clear figure`,
  ]),
  [PLAIN.replaceAll('\t', ' '), 'in separate columns'],
  [TWO_SIDED.replace('Audited Trading', 'Projected Trading'), 'Line 2 starts a projection'],
  ['Trial Balance\nSales\t\t100', 'trial balance'],
  [PLAIN.replace(/Opening stock.*\nPurchases/, 'Cost of goods sold'), 'no opening stock'],
  [
    PLAIN.replace('Cash\t42000', 'Cash\t(42000)'),
    '“Cash and bank” comes to less than nil in 2024-25',
  ],
  ['Lathe\t2025-26\nMotor\t5000', 'No row of sales or of capital'],
  ['x'.repeat(200_001), 'more than 2,00,000 characters'],
])('case %# is refused with its cause', (text, cause) => {
  function problemWith() {
    try {
      return readAccounts(text).problem;
    } catch (error) {
      return error.message;
    }
  }
  expect(problemWith()).toContain(cause);
});

test('random accounts read back exactly, whether one-sided or two-sided, in rupees or lakhs', () => {
  const nameOf = (line) =>
    ({ sales: 'Sales', otherCurrentLiabilities: 'Expenses payable' })[line] ??
    englishOf(BOOK_LABELS[line]);
  const statements = [
    ['Profit and loss account', [...COSTS, 'profit'], [...INCOMES, 'stock']],
    ['Balance sheet', LIABILITIES, ASSETS],
    ['Capital account', ['drawings'], ['capitalAdded']],
  ];
  for (const [years, isTwoSided, unit] of fc.sample(
    fc.tuple(anyPastYears, fc.boolean(), fc.constantFrom(1, 1e5)),
    { seed: 2027, numRuns: 40 },
  )) {
    const cellsOf = (line) => [
      line ? nameOf(line) : '',
      ...years.map((year) => (line ? (year[line] / unit).toLocaleString('en-IN') : '')),
    ];
    const heading = ['Particulars', ...years.map(({ year }) => year)];
    const rows = statements.flatMap(([title, left, right]) => [
      [
        `${title} to 31 March ${Number(years.at(-1).year.slice(0, 4)) + 1}${unit > 1 ? ' (Rs in lakhs)' : ''}`,
      ],
      ...(isTwoSided
        ? [
            [...heading, ...heading],
            ...left.map((line, at) => [...cellsOf(line), ...cellsOf(right[at])]),
          ]
        : [heading, ...[...right, ...left].map(cellsOf)]),
    ]);
    expect(linesOf(readAccounts(rows.map((cells) => cells.join('\t')).join('\n')).years)).toEqual(
      linesOf(years),
    );
  }
});
