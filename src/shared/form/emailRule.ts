import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import type { Translatable } from '@/domain/i18n';
import { requiredText, withMessage } from './rules';

/** Only trims: a Cognito user pool may be case-sensitive, and non-Latin letters are allowed. */
export const email = (ifEmpty: Translatable) =>
  requiredText(ifEmpty).check(
    z.regex(
      /^[^\s@,;<>]+@[^\s@,;<>.]+(\.[^\s@,;<>.]+)+$/,
      withMessage(msg`Enter an address such as name@example.com`),
    ),
  );
