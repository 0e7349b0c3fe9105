import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { dayOf } from '@/domain/dates';
import type { Translatable } from '@/domain/i18n';
import { LIMITS } from '@/domain/limits';
import { formatNumber } from '@/domain/numbers';
import { parseTerms, TERM_KEYS, type SchemeTerms, type TermKey } from '@/domain/schemes/termTags';
import { optionalDate } from '@/shared/form/DateInput';
import { crossFieldRule, optionalText, withMessage } from '@/shared/form/rules';

/** Each of a scheme's terms as typed. Lists are comma-joined. */
export type TypedTerms = Record<TermKey, string>;

export function typedTerms(terms: SchemeTerms): TypedTerms {
  const textOf = (value: SchemeTerms[TermKey] = '') =>
    typeof value === 'number' ? formatNumber(value) : String(value);
  return Object.fromEntries(TERM_KEYS.map((key) => [key, textOf(terms[key])])) as TypedTerms;
}

const figure = (key: TermKey, message: Translatable) =>
  optionalText().check(
    z.refine((typed) => !typed || key in parseTerms({ [key]: typed }), withMessage(message)),
  );

const AGE = msg`Enter an age from 1 to ${{ oldest: LIMITS.age }}`;
const AMOUNT = msg`Amount not clear. Write it like 5,00,000 or 5 lakh`;
const NOT_BETTER = msg`This is less than everyone else gets`;
const PERCENT = msg`Enter a percentage above 0 and up to 100`;

const rule = (key: TermKey, message: Translatable, isValid: (terms: SchemeTerms) => boolean) =>
  crossFieldRule<TypedTerms>(key, message, (typed) => isValid(parseTerms(typed)));

const inOrder = (least = 0, most = Infinity) => least <= most;

/** Built-in rules carry their own date, and these say nothing that could go out of date. */
const UNDATED: TermKey[] = ['rules', 'note', 'closes'];

export const termsSchema = z
  .object({
    rules: z.string(),
    area: z.string(),
    stage: z.string(),
    activities: z.string(),
    onlyFor: z.string(),
    schooling: z.string(),
    minAge: figure('minAge', AGE),
    maxAge: figure('maxAge', AGE),
    minCost: figure('minCost', AMOUNT),
    maxCost: figure('maxCost', AMOUNT),
    maxServiceCost: figure('maxServiceCost', AMOUNT),
    check: optionalText(),
    subsidy: figure('subsidy', PERCENT),
    maxSubsidy: figure('maxSubsidy', AMOUNT),
    maxLoan: figure('maxLoan', AMOUNT),
    specialFor: z.string(),
    specialSubsidy: figure('specialSubsidy', PERCENT),
    specialMaxSubsidy: figure('specialMaxSubsidy', AMOUNT),
    specialMaxAge: figure('specialMaxAge', AGE),
    note: optionalText(),
    asOf: optionalDate,
    closes: optionalDate,
  })
  .check(
    rule('maxAge', msg`This is below the youngest age`, (terms) =>
      inOrder(terms.minAge, terms.maxAge),
    ),
    rule('maxCost', msg`This is below the smallest project`, (terms) =>
      inOrder(terms.minCost, terms.maxCost),
    ),
    rule('maxServiceCost', msg`This is below the smallest project`, (terms) =>
      inOrder(terms.minCost, terms.maxServiceCost),
    ),
    rule(
      'specialMaxAge',
      msg`Set a lower oldest age for everyone else, or leave this empty`,
      ({ maxAge = Infinity, specialMaxAge }) => !specialMaxAge || maxAge < specialMaxAge,
    ),
    rule('specialSubsidy', NOT_BETTER, (terms) => inOrder(terms.subsidy, terms.specialSubsidy)),
    rule('specialMaxSubsidy', NOT_BETTER, (terms) =>
      inOrder(terms.maxSubsidy, terms.specialMaxSubsidy),
    ),
    rule('asOf', msg`This cannot be a future date`, ({ asOf }) => !asOf || asOf <= dayOf()),
    rule(
      'specialFor',
      msg`Choose who gets the special terms`,
      (terms) =>
        terms.specialFor !== undefined ||
        !(terms.specialSubsidy ?? terms.specialMaxSubsidy ?? terms.specialMaxAge),
    ),
    rule(
      'asOf',
      msg`Enter the date on which these terms held`,
      (terms) =>
        terms.asOf !== undefined || TERM_KEYS.every((key) => !terms[key] || UNDATED.includes(key)),
    ),
  );
