import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { formatNumber } from '@/domain/numbers';
import { visibleText } from '@/domain/typedText';
import type { Option } from '../ui/pickers/option';

/** Text that may be empty, trimmed and with nothing invisible. Longer text is refused, never cut. */
export const optionalText = (maxLength: number = LIMITS.titleLength) =>
  z
    .string()
    .check(
      z.overwrite(visibleText),
      z.maxLength(maxLength, `Use at most ${formatNumber(maxLength)} characters`),
    );

export const requiredText = (label: string, maxLength?: number) =>
  optionalText(maxLength).check(z.minLength(1, `${label} is required`));

/** Passwords are taken exactly as typed. */
export const requiredSecret = (label: string) =>
  z.string().check(z.minLength(1, `${label} is required`));

/** Text that `parse` turns into a value, or refuses with `message` by returning null. */
export const parsedWith = <Value>(
  text: z.ZodMiniString<string>,
  parse: (typed: string) => Value | null,
  message: string,
) =>
  z.pipe(
    text,
    z.transform((typed, context) => {
      const value = parse(typed);
      if (value !== null) return value;
      context.issues.push({ code: 'custom', message, input: typed });
      return z.NEVER;
    }),
  );

export const choice = <Value extends string>(label: string, options: readonly Option<Value>[]) =>
  parsedWith(
    z.string(),
    (chosen) => options.find(({ value }) => value === chosen)?.value ?? null,
    `${label} is required`,
  );

/**
 * A rule across fields, reported at `field`. It runs even when others are at fault, as they are
 * on a wizard's early steps, so `isValid` may see values that did not parse.
 */
export const crossFieldRule = <Values>(
  field: string,
  message: string,
  isValid: (values: Values) => boolean,
) => z.refine<Values>(isValid, { path: field.split('.'), error: message, when: () => true });
