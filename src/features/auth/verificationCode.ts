import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { normaliseTyped } from '@/domain/typedText';
import { requiredText } from '@/shared/form/rules';

/** Codes are pasted from mail, often with a space in the middle. */
export const verificationCode = z.pipe(
  requiredText(msg`Verification code is required`),
  z.transform((typed) => normaliseTyped(typed).replaceAll(' ', '')),
);
