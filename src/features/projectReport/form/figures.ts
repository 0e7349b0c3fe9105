import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { parseCount, parseMonths, parsePercent, parseQuantity } from '@/domain/numbers';
import { optionalFigure } from '@/shared/form/figureRules';
import { withMessage } from '@/shared/form/rules';

export const whole = (least: number, most: number) =>
  optionalFigure(parseCount, msg`Enter a whole number, such as 12`, least, most);

export const months = (least: number) =>
  optionalFigure(
    parseMonths,
    msg`Enter a number of months, such as 60`,
    least,
    LIMITS.repaymentMonths,
  );

export const quantity = (most: number = LIMITS.units, parse = parseQuantity) =>
  optionalFigure(parse, msg`Enter only the number, such as 1,200`, 0, most);

export const percentage = (least = 0) =>
  optionalFigure(parsePercent, msg`Enter a percentage, such as 12.5`, least, 100);

/** The same rule, for a field that may not be empty. */
export const needed = <Value>(rule: z.ZodMiniType<Value | undefined, string>) =>
  z.pipe(
    rule,
    z.custom<Value>((value) => value !== undefined && value !== '', withMessage(msg`Fill this in`)),
  );

/** Reads each item of a typed list. Null if any is unclear. */
export function parseEach(items: string[], parse: (item: string) => number | null) {
  const figures = items.filter((item) => item.trim()).map(parse);
  return figures.length > 0 && figures.every((figure) => figure !== null) ? figures : null;
}
