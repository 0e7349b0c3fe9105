import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { translate, type Translatable } from '@/domain/i18n';
import { LIMITS } from '@/domain/limits';
import { formatNumber } from '@/domain/numbers';
import { visibleText } from '@/domain/typedText';
import type { Option } from '../ui/pickers/option';

/** Schemas are made at import, so their messages are translated only when a check fails. */
export const withMessage = (message: Translatable) => ({ error: () => translate(message) });

/** Optional text, trimmed, without invisible characters. Too long is an error, never cut. */
export function optionalText(maxLength: number = LIMITS.titleLength) {
  const limit = formatNumber(maxLength);
  return z
    .string()
    .check(
      z.overwrite(visibleText),
      z.maxLength(maxLength, withMessage(msg`Use at most ${limit} characters`)),
    );
}

export const requiredText = (ifEmpty: Translatable, maxLength?: number) =>
  optionalText(maxLength).check(z.minLength(1, withMessage(ifEmpty)));

/** Passwords are taken exactly as typed. */
export const requiredSecret = (ifEmpty: Translatable) =>
  z.string().check(z.minLength(1, withMessage(ifEmpty)));

/** A text schema that converts with `parse`, and fails with `message` if that returns null. */
export const parsedWith = <Value>(
  text: z.ZodMiniString<string>,
  parse: (typed: string) => Value | null,
  message: Translatable,
) =>
  z.pipe(
    text,
    z.transform((typed, context) => {
      const value = parse(typed);
      if (value !== null) return value;
      context.issues.push({ code: 'custom', message: translate(message), input: typed });
      return z.NEVER;
    }),
  );

export const choice = <Value extends string>(
  ifEmpty: Translatable,
  options: readonly Option<Value>[],
) =>
  parsedWith(
    z.string(),
    (chosen) => options.find(({ value }) => value === chosen)?.value ?? null,
    ifEmpty,
  );

/**
 * A rule across fields, reported at `field`. It runs even when other fields are invalid, as they
 * are on a wizard's early steps, so `isValid` may see values that did not parse.
 */
export const crossFieldRule = <Values>(
  field: string,
  message: Translatable,
  isValid: (values: Values) => boolean,
) =>
  z.refine<Values>(isValid, { path: field.split('.'), when: () => true, ...withMessage(message) });
