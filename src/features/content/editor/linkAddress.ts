import { msg } from '@lingui/core/macro';
import { LIMITS } from '@/domain/limits';
import { followableLink } from '@/domain/links';
import { optionalText, parsedWith } from '@/shared/form/rules';

/** Accepts an empty value, or a URL that is safe to render as a link. */
export const linkAddress = parsedWith(
  optionalText(LIMITS.longTextLength),
  (typed) => typed && followableLink(typed),
  msg`Enter a web address, or one that starts with mailto: or tel:`,
);
