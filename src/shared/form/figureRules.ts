import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { amountInWords, parseAmount } from '@/domain/money';
import { parseCount } from '@/domain/numbers';
import { parsePincode } from '@/domain/pincode';
import { optionalText, parsedWith, requiredText } from './rules';

/** Rupees, or undefined for an empty field. */
export const optionalAmount = () =>
  parsedWith(
    optionalText(),
    (typed) => (typed ? parseAmount(typed) : undefined),
    'Amount not clear. Write it like 5,00,000 or 5 lakh',
  ).check(
    z.refine(
      (amount = 0) => amount <= LIMITS.rupees,
      `The limit is ₹${amountInWords(LIMITS.rupees)}`,
    ),
  );

export const count = (label: string) =>
  parsedWith(requiredText(label), parseCount, 'Enter a whole number, such as 12');

export const pincode = (label: string) =>
  parsedWith(requiredText(label), parsePincode, `${label} must be 6 digits, not starting with 0`);
