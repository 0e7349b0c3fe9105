import * as z from 'zod/mini';
import { requiredText } from './rules';

/** Trimmed and otherwise left alone: a pool may be case-sensitive, and any script is allowed. */
export const email = (label: string) =>
  requiredText(label).check(
    z.regex(
      /^[^\s@,;<>]+@[^\s@,;<>.]+(\.[^\s@,;<>.]+)+$/,
      'Enter an address such as name@example.com',
    ),
  );
