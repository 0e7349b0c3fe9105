import { msg } from '@lingui/core/macro';
import type { Translatable } from '@/domain/i18n';

export interface Question {
  id: number;
  text: Translatable;
  options: [Translatable, Translatable, Translatable];
  /** The index of the right option. */
  correct: 0 | 1 | 2;
  explanation: Translatable;
}

/** The backend has no quizzes, so every course ends in this one. */
export const QUESTIONS: Question[] = [
  {
    id: 1,
    text: msg`Your fixed costs are ₹30,000 a month. Each item sells for ₹100 and costs ₹70 to make. How many must you sell in a month to break even?`,
    options: ['300', '1,000', '430'],
    correct: 1,
    explanation: msg`Each item leaves ₹30 towards fixed costs, and ₹30,000 ÷ ₹30 is 1,000 items.`,
  },
  {
    id: 2,
    text: msg`Your books show a profit, yet you cannot pay this month’s wages. What is the most likely reason?`,
    options: [
      msg`Depreciation was too high`,
      msg`Your prices went up`,
      msg`Customers have not paid you yet`,
    ],
    correct: 2,
    explanation: msg`A sale on credit counts as profit at once, but brings no cash until it is paid.`,
  },
  {
    id: 3,
    text: msg`Which of these is working capital?`,
    options: [
      msg`Money tied up in raw material and unpaid invoices`,
      msg`The price of a new machine`,
      msg`The land under your workshop`,
    ],
    correct: 0,
    explanation: msg`Working capital keeps the daily cycle going. Machines and land are fixed assets.`,
  },
  {
    id: 4,
    text: msg`A bank works out that your debt service coverage ratio (DSCR) is 1.5. What does that mean?`,
    options: [
      msg`Your loan is 1.5 times your own funds`,
      msg`You earn ₹1.50 in cash for each ₹1 of instalments and interest`,
      msg`Your interest rate is 1.5% a month`,
    ],
    correct: 1,
    explanation: msg`DSCR compares the cash that a business makes with what it owes the bank in the same year.`,
  },
  {
    id: 5,
    text: msg`You buy an item for ₹80 and sell it for ₹100. What is your margin?`,
    options: ['20%', '25%', '80%'],
    correct: 0,
    explanation: msg`Margin is profit over the selling price: ₹20 of ₹100. Profit over cost, 25%, is the mark-up.`,
  },
  {
    id: 6,
    text: msg`What does Udyam registration cost on the government’s own portal?`,
    options: [msg`₹1,000 a year`, msg`1% of turnover`, msg`Nothing`],
    correct: 2,
    explanation: msg`It is free. Any site that charges for it is a middleman.`,
  },
  {
    id: 7,
    text: msg`Your term loan has a six-month moratorium. What usually happens in those months?`,
    options: [
      msg`No interest is charged`,
      msg`You repay no principal, but interest still runs`,
      msg`The instalment is doubled`,
    ],
    correct: 1,
    explanation: msg`A moratorium puts off the principal while the business gets going. Interest is still charged.`,
  },
  {
    id: 8,
    text: msg`Why keep a separate bank account for the business?`,
    options: [
      msg`Its statement shows a lender your true sales and costs`,
      msg`It frees the business from income tax`,
      msg`It takes the place of keeping books`,
    ],
    correct: 0,
    explanation: msg`Lenders read bank statements first. Household spending mixed in hides what the business earns.`,
  },
];

/** By question: the index of the chosen option, or undefined. */
export type Answers = (number | undefined)[];

export const scoreOf = (answers: Answers): number =>
  QUESTIONS.filter(({ correct }, index) => answers[index] === correct).length;
