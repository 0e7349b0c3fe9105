import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { parseAmount, parseSignedAmount, parseUnitPrice } from '@/domain/money';
import { parseCounted } from '@/domain/numbers';
import { BOOK_LABELS, BOOK_LINES, forEachLine, mayBeNegative } from '@/domain/projectReport/books';
import { ASSET_HEADS, EXPENSE_HEADS, STAFF_HEADS } from '@/domain/projectReport/heads';
import {
  ASSET_KINDS,
  BASES,
  CAPACITY_PERIODS,
  EXPENSE_BASES,
  EXPENSE_KINDS,
  HOLDING_KINDS,
} from '@/domain/projectReport/kinds';
import { interestRate, optionalAmount, optionalValue, percentage } from '@/shared/form/figureRules';
import { optionalText } from '@/shared/form/rules';
import { optionalChoice, parseEach, quantity, whole } from '../form/figures';
import type { RowList, RowValues } from './rowList';

const [text, rupees, unitPrice] = [
  optionalText(),
  optionalAmount(),
  optionalAmount(parseUnitPrice),
];
const signedRupees = optionalAmount(parseSignedAmount);
const howMany = quantity(LIMITS.units, parseCounted);
const yes = z.pipe(
  z.string(),
  z.transform((answer) => answer === 'yes'),
);
const headIn = <Head extends string>(heads: readonly { head: Head }[]) =>
  optionalChoice(heads.map(({ head }) => ({ value: head, label: head })));
const sameWord = (options: readonly { value: string }[]) =>
  Object.fromEntries(options.flatMap(({ value }) => (value === 'other' ? [] : [[value, value]])));

const EXPENSE_AMOUNTS: Partial<Record<string, z.ZodMiniType<number | number[] | undefined>>> = {
  percentOfSales: percentage(),
  byYear: optionalValue(
    (typed) =>
      parseEach(typed.split(/;|, /), (each) =>
        rupees.safeParse(each).success ? parseAmount(each) : null,
      ),
    msg`Give each year’s amount, like 20,000; 25,000`,
  ),
};

// prettier-ignore
const RULES = {
  assets: { name: text, quantity: howMany, rate: rupees, kind: optionalChoice(ASSET_KINDS), head: headIn(ASSET_HEADS), example: yes },
  staff: { role: text, count: howMany, monthlyPay: rupees, production: yes, head: headIn(STAFF_HEADS), example: yes },
  expenses: { name: text, basis: optionalChoice(EXPENSE_BASES), kind: optionalChoice(EXPENSE_KINDS), head: headIn(EXPENSE_HEADS), example: yes },
  products: {
    name: text, unit: text, price: unitPrice, materialCost: unitPrice, monthlySales: quantity(), example: yes,
    capacity: quantity(LIMITS.units * 12 * LIMITS.workingDays), capacityPer: optionalChoice(CAPACITY_PERIODS), daysPerMonth: whole(1, LIMITS.workingDays),
  },
  goods: { name: text, monthlySales: rupees, marginPct: percentage(), example: yes },
  pastYears: { year: text, basis: optionalChoice(BASES), ...forEachLine((line) => (mayBeNegative(line) ? signedRupees : rupees)) },
  partners: { name: text, sharePct: percentage() },
  holdings: { name: text, amount: rupees, kind: optionalChoice(HOLDING_KINDS) },
  runningLoans: { lender: text, emi: rupees, balance: rupees, rate: interestRate, monthsLeft: whole(0, LIMITS.repaymentMonths), paidFromOtherIncome: yes },
};

/** A year is either its sales and profit alone, or whole accounts. */
function neededInYear(row: RowValues): string[] {
  const isWhole = BOOK_LINES.some(
    (line) => line !== 'sales' && line !== 'profit' && row[line]?.trim(),
  );
  return ['year', 'sales', ...(isWhole ? ['overheads', 'capital'] : ['profit'])];
}

/** A loan has either a balance and its rate, or months left. */
function neededInLoan({ balance = '', rate, monthsLeft }: RowValues): string[] {
  if (parseAmount(balance)) return ['lender', 'emi', 'rate'];
  return ['lender', 'emi', rate && !monthsLeft ? 'balance' : 'monthsLeft'];
}

const list = <Shape extends Record<string, z.ZodMiniType>>(definition: RowList<Shape>) =>
  definition;

// prettier-ignore
export const LISTS = {
  assets: list({
    key: 'assets', title: msg`Machines and other items`, addLabel: msg`Add an item`,
    rules: () => RULES.assets, needs: () => ['name', 'rate'],
    priced: { quantity: 'quantity', rate: 'rate' }, totals: ASSET_HEADS,
    columns: [
      { key: 'name', label: msg`Item`, width: 5, heading: 'name' },
      { key: 'quantity', label: msg`Quantity`, width: 2, isFigure: true, initial: '1', heading: 'quantity' },
      { key: 'rate', label: msg`Rate, ₹`, width: 3, isFigure: true, heading: 'rate' },
      { key: 'kind', label: msg`Kind`, options: ASSET_KINDS, initial: 'machinery', heading: 'kind', guesses: sameWord(ASSET_KINDS) },
    ],
  }),
  staff: list({
    key: 'staff', title: msg`Staff`, addLabel: msg`Add a role`,
    rules: () => RULES.staff, needs: () => ['role', 'monthlyPay'],
    priced: { quantity: 'count', rate: 'monthlyPay' }, totals: STAFF_HEADS,
    columns: [
      { key: 'role', label: msg({ message: 'Role', context: 'job' }), width: 5, heading: 'role' },
      { key: 'count', label: msg`People`, width: 2, isFigure: true, initial: '1', heading: 'quantity' },
      { key: 'monthlyPay', label: msg`Monthly pay each, ₹`, width: 3.5, isFigure: true, heading: 'pay', per: 'monthly' },
      {
        key: 'production', label: msg`Works in`, initial: 'yes', heading: 'kind', guesses: { office: 'no' },
        options: [{ value: 'yes', label: msg`Production` }, { value: 'no', label: msg`Office or sales` }],
      },
    ],
  }),
  expenses: list({
    key: 'expenses', title: msg`Other expenses`, addLabel: msg`Add an expense`,
    rules: ({ basis = '' }) => ({ ...RULES.expenses, amount: EXPENSE_AMOUNTS[basis] ?? rupees }), needs: () => ['name', 'amount'],
    priced: { rate: 'amount' }, totals: EXPENSE_HEADS,
    columns: [
      { key: 'name', label: msg`Expense`, width: 4, heading: 'name' },
      { key: 'amount', label: msg`Amount`, width: 2.7, isFigure: true, heading: 'spending', per: 'monthly' },
      { key: 'basis', label: msg`Counted as`, options: EXPENSE_BASES, initial: 'monthly' },
      { key: 'kind', label: msg`Kind`, options: EXPENSE_KINDS, initial: 'other', heading: 'kind', guesses: sameWord(EXPENSE_KINDS) },
    ],
  }),
  products: list({
    key: 'products', title: msg`More products`, addLabel: msg`Add a product`,
    rules: () => RULES.products,
    // The first product may have no name, and may take its cost from the monthly purchases.
    needs: (row, index) => ['price', ...(row.capacity?.trim() ? [] : ['monthlySales']), ...(index > 0 ? ['name', 'materialCost'] : [])],
    columns: [
      { key: 'name', label: msg`Product`, width: 4.5, heading: 'name' },
      { key: 'unit', label: msg({ message: 'Unit', context: 'of sale' }), width: 2, heading: 'unit' },
      { key: 'capacity', label: msg`Capacity a year`, width: 3, isFigure: true, heading: 'capacity', per: 'yearly' },
      { key: 'price', label: msg`Price each, ₹`, width: 2.5, isFigure: true, heading: 'price' },
      { key: 'materialCost', label: msg`Materials each, ₹`, width: 2.5, isFigure: true, heading: 'materials' },
      { key: 'monthlySales', label: msg`Or sold a month`, width: 2.5, isFigure: true },
    ],
  }),
  goods: list({
    key: 'goods', title: msg`Goods bought and resold`, addLabel: msg`Add goods that you resell`,
    rules: () => RULES.goods, needs: () => ['name', 'monthlySales', 'marginPct'], priced: { rate: 'monthlySales' },
    columns: [
      { key: 'name', label: msg`Goods`, width: 5, heading: 'name' },
      { key: 'monthlySales', label: msg`Sales a month, ₹`, width: 3, isFigure: true, heading: 'sales', per: 'monthly' },
      { key: 'marginPct', label: msg`Margin, %`, width: 2, isFigure: true, heading: 'margin' },
    ],
  }),
  pastYears: list({
    key: 'pastYears', title: msg`Past accounts`, addLabel: msg`Add an earlier year`,
    rules: () => RULES.pastYears, needs: neededInYear,
    columns: [
      { key: 'year', label: msg`Year, such as 2025-26` },
      { key: 'basis', label: msg`These accounts are`, options: BASES, initial: 'selfDeclared' },
      ...BOOK_LINES.map((key) => ({ key, label: BOOK_LABELS[key], isFigure: true })),
    ],
  }),
  partners: list({
    key: 'partners', title: msg`Partners or directors`, addLabel: msg`Add a person`,
    rules: () => RULES.partners, needs: () => ['name'],
    columns: [{ key: 'name', label: msg`Name`, width: 3 }, { key: 'sharePct', label: msg`Share, %`, width: 1, isFigure: true }],
  }),
  holdings: list({
    key: 'holdings', title: msg`Your own assets and debts`, addLabel: msg`Add an asset or a debt`,
    rules: () => RULES.holdings, needs: () => ['name', 'amount'],
    columns: [
      { key: 'name', label: msg`What it is`, width: 3 },
      { key: 'amount', label: msg`Value, ₹`, width: 1.5, isFigure: true },
      { key: 'kind', label: msg`Asset or debt`, options: HOLDING_KINDS, initial: 'asset' },
    ],
  }),
  runningLoans: list({
    key: 'runningLoans', title: msg`Running loans`, addLabel: msg`Add a running loan`,
    rules: () => RULES.runningLoans, needs: neededInLoan,
    columns: [
      { key: 'lender', label: msg`Lender`, width: 2 },
      { key: 'emi', label: msg`EMI, ₹`, width: 1.2, isFigure: true },
      { key: 'balance', label: msg`Balance, ₹`, width: 1.5, isFigure: true },
      { key: 'rate', label: msg`Interest, %`, width: 1, isFigure: true },
      { key: 'monthsLeft', label: msg`Months left`, width: 1, isFigure: true },
      {
        key: 'paidFromOtherIncome', label: msg`Paid from`, initial: 'no',
        options: [{ value: 'no', label: msg`This business` }, { value: 'yes', label: msg`Other income` }],
      },
    ],
  }),
};

export type ListKey = RowList['key'];

/** An object with a value for every list. */
export const forEachList = <Value>(valueOf: (list: RowList) => Value) =>
  Object.fromEntries(Object.values(LISTS).map((each) => [each.key, valueOf(each)])) as Record<
    ListKey,
    Value
  >;
