import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import type { Translatable } from '@/domain/i18n';
import { requiredText, withMessage } from './rules';

/** Trimmed and otherwise left alone: a pool may be case-sensitive, and any script is allowed. */
export const email = (ifEmpty: Translatable) =>
  requiredText(ifEmpty).check(
    z.regex(
      /^[^\s@,;<>]+@[^\s@,;<>.]+(\.[^\s@,;<>.]+)+$/,
      withMessage(msg`Enter an address such as name@example.com`),
    ),
  );
