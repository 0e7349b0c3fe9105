import * as z from 'zod/mini';
import { parsePincode } from '@/domain/identifiers';
import { LIMITS } from '@/domain/limits';
import { amountInWords, parseAmount } from '@/domain/money';
import { formatNumber, parseCount } from '@/domain/numbers';
import { optionalText, parsedWith, requiredText } from './rules';

/** Undefined for an empty field. */
const optional = <Value>(parse: (typed: string) => Value | null, message: string) =>
  parsedWith(optionalText(), (typed) => (typed ? parse(typed) : undefined), message);

export const optionalFigure = (
  parse: (typed: string) => number | null,
  message: string,
  least: number,
  most: number,
) =>
  optional(parse, message).check(
    z.refine(
      (figure = least) => figure >= least && figure <= most,
      `Enter a number from ${least} to ${formatNumber(most)}`,
    ),
  );

/** Rupees. */
export const optionalAmount = () =>
  optional(parseAmount, 'Amount not clear. Write it like 5,00,000 or 5 lakh').check(
    z.refine(
      (amount = 0) => amount <= LIMITS.rupees,
      `The limit is ₹${amountInWords(LIMITS.rupees)}`,
    ),
  );

export const count = (label: string) =>
  parsedWith(requiredText(label), parseCount, 'Enter a whole number, such as 12');

const pincodeError = (label: string) => `${label} must be 6 digits, not starting with 0`;

export const pincode = (label: string) =>
  parsedWith(requiredText(label), parsePincode, pincodeError(label));

export const optionalPincode = (label: string) => optional(parsePincode, pincodeError(label));
