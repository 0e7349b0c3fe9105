import { setupI18n, type MessageDescriptor } from '@lingui/core';

export const i18n = setupI18n();

// English stays in the code that shows it, so a page downloads only its own sentences. The build
// compiles those that have placeholders, so any message that is still a string is plain text.
i18n.setMessagesCompiler((message) => [message]);
i18n.loadAndActivate({ locale: 'en', messages: {} });

/** Text that is ready to show, or a `msg` that is translated when it is shown. */
export type Translatable = string | MessageDescriptor;

export const translate = (text: Translatable): string =>
  typeof text === 'string' ? text : i18n._(text);

/** The English of a message that has no placeholders, whatever the user's language. */
export const englishOf = ({ message = '' }: MessageDescriptor): string => message;

const localeOf = (language: string) => `${language}-IN-u-nu-latn`;

/** The locale for `Intl`: the user's language as it is written in India, with Latin digits. */
export const intlLocale = (): string => localeOf(i18n.locale);

/** Switches to a language whose messages are loaded. Counts in messages then get Latin digits too. */
export const switchLanguage = (language: string): void =>
  i18n.activate(language, localeOf(language));

/** Runs `make` in another language, whose messages must be loaded. `make` must not be async. */
export function inLanguage<Result>(language: string, make: () => Result): Result {
  const { locale } = i18n;
  if (locale === language) return make();
  switchLanguage(language);
  try {
    return make();
  } finally {
    switchLanguage(locale);
  }
}

/** For exported text, such as a CSV file. */
export const inEnglish = <Result>(make: () => Result): Result => inLanguage('en', make);
