import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { visibleText } from '@/domain/typedText';
import { email } from './emailRule';
import { contactPhone } from './phoneRules';

/** `rule`, unless the field is left empty. */
export const unlessEmpty = (rule: z.ZodMiniType<string, string>) =>
  z.pipe(
    z.string(),
    z.transform((typed, context) => {
      const result = visibleText(typed) ? rule.safeParse(typed) : undefined;
      const message = result?.error?.issues[0]?.message;
      if (message) context.issues.push({ code: 'custom', message, input: typed });
      return result?.data ?? '';
    }),
  );

/** How to reach a unit or a team. */
export const contactShape = {
  emailId: unlessEmpty(email(msg`E-mail is required`)),
  mobile: unlessEmpty(contactPhone(msg`Mobile is required`)),
};
