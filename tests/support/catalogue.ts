import { readFileSync } from 'node:fs';
import { formatter } from '@lingui/format-po';

/** A language's PO file, as `{[id]: {message, context, translation}}`. */
export const readCatalogue = (language) =>
  formatter().parse(readFileSync(`src/locales/${language}.po`, 'utf8'), { locale: language });

/** Returns a function that gives the translation of a plain English message. */
export function translatorInto(language) {
  const entries = Object.values(readCatalogue(language)).filter(({ context }) => !context);
  const translations = new Map(entries.map(({ message, translation }) => [message, translation]));
  return (english) => translations.get(english) ?? `(no translation of “${english}”)`;
}
