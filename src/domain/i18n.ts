import { i18n, type MessageDescriptor } from '@lingui/core';
import { compileMessage, type CompiledMessage } from '@lingui/message-utils/compileMessage';

// English stays in the code that shows it, so a page downloads only its own sentences. They are
// compiled on first use. Other languages come compiled.
const compiled = new Map<string, CompiledMessage>();

i18n.setMessagesCompiler((message) => {
  const result = compiled.get(message) ?? compileMessage(message);
  compiled.set(message, result);
  return result;
});
i18n.loadAndActivate({ locale: 'en', messages: {} });

export { i18n };

/** Text that is ready to show, or a `msg` that is translated when it is shown. */
export type Translatable = string | MessageDescriptor;

export const translate = (text: Translatable): string =>
  typeof text === 'string' ? text : i18n._(text);

/** The locale for `Intl`: the user's language as it is written in India, with Latin digits. */
export const intlLocale = (): string => `${i18n.locale}-IN-u-nu-latn`;

/** Makes text that leaves this screen, such as a CSV file. `make` must not be async. */
export function inEnglish<Result>(make: () => Result): Result {
  const { locale } = i18n;
  if (locale === 'en') return make();
  i18n.activate('en');
  try {
    return make();
  } finally {
    i18n.activate(locale);
  }
}
