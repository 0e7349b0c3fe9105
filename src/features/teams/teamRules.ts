import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { parseContactPhone } from '@/domain/phone';
import { optionalText, parsedWith, requiredText } from '@/shared/form/rules';

const description = optionalText(LIMITS.longTextLength);

export const newTeamSchema = z.object({ name: requiredText('A name'), description });

export const teamEditSchema = z.object({
  description,
  emailId: optionalText().check(
    z.refine((typed) => !typed || z.regexes.email.test(typed), 'E-mail address not valid'),
  ),
  mobile: parsedWith(
    optionalText(),
    (typed) => typed && parseContactPhone(typed),
    'Phone number not valid',
  ),
});
