import { msg } from '@lingui/core/macro';
import { LIMITS } from '@/domain/limits';
import { followableLink } from '@/domain/links';
import { optionalText, parsedWith } from '@/shared/form/rules';

/** An address that readers' pages will link to, or nothing. */
export const linkAddress = parsedWith(
  optionalText(LIMITS.longTextLength),
  (typed) => typed && followableLink(typed),
  msg`Enter a web address, or one that starts with mailto: or tel:`,
);
