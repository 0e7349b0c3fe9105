import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { parseContactPhone } from '@/domain/phone';
import { email } from '@/shared/form/emailRule';
import { optionalText, parsedWith, requiredText } from '@/shared/form/rules';

const description = optionalText(LIMITS.longTextLength);

export const newTeamSchema = z.object({ name: requiredText('A name'), description });

export const teamEditSchema = z.object({
  description,
  emailId: parsedWith(
    optionalText(),
    (typed) => typed && (email('E-mail').safeParse(typed).data ?? null),
    'Enter an address such as name@example.com',
  ),
  mobile: parsedWith(
    optionalText(),
    (typed) => typed && parseContactPhone(typed),
    'Phone number not valid',
  ),
});
