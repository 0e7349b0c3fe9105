import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { parseAmount, parseSignedAmount, parseUnitPrice } from '@/domain/money';
import { parseQuantity } from '@/domain/numbers';
import { ASSET_KINDS, EXPENSE_BASES, EXPENSE_KINDS } from '@/domain/projectReport/kinds';
import { optionalAmount, optionalValue } from '@/shared/form/figureRules';
import { choice, optionalText } from '@/shared/form/rules';
import type { Option } from '@/shared/ui/pickers/option';
import { needed, parseEach, percentage, quantity, whole } from '../form/figures';
import type { RowList } from './rowList';

const name = needed(optionalText());
const rupees = needed(optionalAmount());
const unitPrice = optionalAmount(parseUnitPrice);
const example = z.pipe(
  z.optional(z.string()),
  z.transform((mark) => (mark ? true : undefined)),
);
const pick = <Value extends string>(options: readonly Option<Value>[]) =>
  choice(msg`Choose one`, options);

/** Quotations write "2 nos" or "400 sq ft". */
const parseCounted = (typed: string) =>
  parseQuantity(typed.replace(/\s*(nos?|pcs?|pieces?|sets?|units?|sq\.? ?(ft|m)|नग)\.?$/i, ''));

const howMany = z.pipe(
  quantity(LIMITS.units, parseCounted),
  z.transform((count) => count ?? 1),
);

const NAME =
  /item|name|particular|description|machine|equipment|product|goods|expense|head|नाम|विवरण/;
const COUNT = /qty|quantity|^nos?\b|number|count|persons|संख्या|मात्रा/;
const KIND = /kind|type|category|प्रकार/;

const WORK: Option[] = [
  { value: 'yes', label: msg`Production` },
  { value: 'no', label: msg`Office or sales` },
];

const list = <Row>(definition: RowList<Row>) => definition;

const expenseFields = z.object({
  name,
  amount: needed(optionalText(LIMITS.longTextLength)),
  basis: pick(EXPENSE_BASES),
  kind: pick(EXPENSE_KINDS),
  example,
});

const EXPENSE_AMOUNTS = {
  monthly: rupees,
  monthlyAtCapacity: rupees,
  percentOfSales: needed(percentage()),
  byYear: needed(
    optionalValue(
      (typed) => parseEach(typed.split(/;|, /), parseAmount),
      msg`Give each year’s amount, like 20,000; 25,000`,
    ),
  ),
};

/** How an expense's amount is read depends on its basis. */
const expense = z.pipe(
  expenseFields,
  z.transform((row, context) => {
    const { data, error } = z.safeParse<z.ZodMiniType<number | number[]>>(
      EXPENSE_AMOUNTS[row.basis],
      row.amount,
    );
    for (const { message } of error?.issues ?? []) {
      context.issues.push({ code: 'custom', message, path: ['amount'], input: row });
    }
    return { ...row, amount: data ?? 0 };
  }),
);

// prettier-ignore
export const LISTS = {
  assets: list({
    key: 'assets',
    title: msg`Machines and other items`,
    addLabel: msg`Add an item`,
    schema: z.object({ name, quantity: howMany, rate: rupees, kind: pick(ASSET_KINDS), example }),
    total: { heading: /amount|total|value|रकम|कुल/, count: 'quantity', each: 'rate' },
    columns: [
      { key: 'name', label: msg`Item`, width: 5, heading: NAME },
      { key: 'quantity', label: msg`Quantity`, width: 2, isFigure: true, initial: '1', heading: COUNT },
      { key: 'rate', label: msg`Rate, ₹`, width: 3, isFigure: true, heading: /rate|price|cost|each|दर|कीमत/ },
      {
        key: 'kind', label: msg`Kind`, width: 4.5, options: ASSET_KINDS, initial: 'machinery', heading: KIND,
        guesses: {
          building: /\b(shed|building|civil|godown)\b|शेड/, land: /\b(land|plot)\b|ज़?मीन/,
          furniture: /\b(furniture|chairs?|racks?|counters?|interiors?)\b|फ़?र्नीचर/,
          electrification: /\b(wiring|electrification)\b/, computers: /\b(computers?|laptops?)\b|कंप्यूटर/,
          software: /\bsoftware\b/, vehicles: /\b(vehicles?|van|tempo|truck|scooter)\b/,
          livestock: /\b(cows?|buffalo(es)?|goats?)\b/, preliminary: /\b(preliminary|pre-?operative|licen[cs]es?)\b/,
        },
      },
    ],
  }),
  staff: list({
    key: 'staff',
    title: msg`Staff`,
    addLabel: msg`Add a role`,
    schema: z.object({
      role: name, count: howMany, monthlyPay: rupees, example,
      production: z.pipe(pick(WORK), z.transform((work) => work === 'yes')),
    }),
    total: { heading: /total|amount|कुल/, count: 'count', each: 'monthlyPay', mayBeYearly: true },
    columns: [
      { key: 'role', label: msg({ message: 'Role', context: 'job' }), width: 5, heading: /role|designation|post|staff|name|particular|पद/ },
      { key: 'count', label: msg`People`, width: 2, isFigure: true, initial: '1', heading: COUNT },
      { key: 'monthlyPay', label: msg`Monthly pay each, ₹`, width: 3.5, isFigure: true, heading: /pay|salary|wage|वेतन/ },
      {
        key: 'production', label: msg`Works in`, width: 4, options: WORK, initial: 'yes', heading: /production|work|type/,
        guesses: { no: /account|manager|sales|market|office|clerk|peon|watchman|guard|cashier/ },
      },
    ],
  }),
  expenses: list({
    key: 'expenses',
    title: msg`Other expenses`,
    addLabel: msg`Add an expense`,
    schema: expense,
    columns: [
      { key: 'name', label: msg`Expense`, width: 4, heading: NAME },
      { key: 'amount', label: msg`Amount`, width: 2.5, isFigure: true, heading: /amount|cost|month|रकम/ },
      { key: 'basis', label: msg`Counted as`, width: 4.5, options: EXPENSE_BASES, initial: 'monthly', heading: /basis/ },
      {
        key: 'kind', label: msg`Kind`, width: 3.5, options: EXPENSE_KINDS, initial: 'other', heading: KIND,
        guesses: {
          power: /power|electric|fuel|diesel|बिजली/, repairs: /repair|maintenance|मरम्मत/, rent: /\brent|किराया/,
          consumables: /consumable|packing|packaging/, selling: /selling|advert|market|transport|delivery/,
        },
      },
    ],
  }),
  products: list({
    key: 'products',
    joinedWith: 'shop',
    title: msg`More products`,
    addLabel: msg`Add a product`,
    schema: z.object({
      name, unit: optionalText(), capacityPerYear: needed(quantity()), price: needed(unitPrice), example,
      materialCost: needed(unitPrice),
    }),
    columns: [
      { key: 'name', label: msg`Product`, width: 4.5, heading: NAME },
      { key: 'unit', label: msg({ message: 'Unit', context: 'of sale' }), width: 2, heading: /^(unit|uom|इकाई)s?$/ },
      { key: 'capacityPerYear', label: msg`Capacity a year`, width: 3, isFigure: true, heading: /capacity|output|qty|quantity|क्षमता/ },
      { key: 'price', label: msg`Price each, ₹`, width: 2.7, isFigure: true, heading: /price|rate|कीमत/ },
      { key: 'materialCost', label: msg`Materials each, ₹`, width: 3, isFigure: true, heading: /material|cost|purchase|लागत/ },
    ],
  }),
  shop: list({
    key: 'shop',
    joinedWith: 'products',
    title: msg`Goods bought and resold`,
    addLabel: msg`Add goods that you resell`,
    schema: z.object({ name, monthlySales: rupees, marginPct: needed(percentage()), example }),
    columns: [
      { key: 'name', label: msg`Goods`, width: 5, heading: NAME },
      { key: 'monthlySales', label: msg`Sales a month, ₹`, width: 3, isFigure: true, heading: /sales|turnover|बिक्री/ },
      { key: 'marginPct', label: msg`Margin, %`, width: 2, isFigure: true, heading: /margin|मार्जिन/ },
    ],
  }),
  pastYears: list({
    key: 'pastYears',
    title: msg`The last two years`,
    addLabel: msg`Add a past year`,
    schema: z.object({ year: name, sales: rupees, profit: needed(optionalAmount(parseSignedAmount)) }),
    columns: [
      { key: 'year', label: msg`Year, such as 2025-26`, width: 1 },
      { key: 'sales', label: msg`Sales, ₹`, width: 1, isFigure: true },
      { key: 'profit', label: msg`Profit, ₹`, width: 1, isFigure: true },
    ],
  }),
  runningLoans: list({
    key: 'runningLoans',
    title: msg`Running loans`,
    addLabel: msg`Add a running loan`,
    schema: z.object({ lender: name, emi: rupees, monthsLeft: needed(whole(0, LIMITS.repaymentMonths)) }),
    columns: [
      { key: 'lender', label: msg`Lender`, width: 2 },
      { key: 'emi', label: msg`EMI, ₹`, width: 1, isFigure: true },
      { key: 'monthsLeft', label: msg`Months left`, width: 1, isFigure: true },
    ],
  }),
};

export type ListKey = keyof typeof LISTS;

/** An object with a value for every list. */
export const forEachList = <Value>(valueOf: (list: RowList, key: ListKey) => Value) =>
  Object.fromEntries(
    Object.entries(LISTS).map(([key, each]) => [key, valueOf(each, key as ListKey)]),
  ) as Record<ListKey, Value>;
