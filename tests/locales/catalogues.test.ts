import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '@/locales/languages';
import { readCatalogue } from '../support/catalogue';

/** The names of a message's placeholders, at any depth, and its tags. */
function placeholdersIn(message) {
  const namesIn = (tokens) =>
    [tokens].flat().flatMap((token) => {
      if (typeof token === 'string') return token.match(/<\/?\d+\/?>/g) ?? [];
      const [name, type = 'value', choices = {}] = token;
      return [
        `${name} ${type}`,
        ...Object.values(choices).flatMap((choice) => (choice ? namesIn(choice) : [])),
      ];
    });
  return [...new Set(namesIn(compileMessageOrThrow(message)))].sort().join();
}

describe.each(Object.keys(LANGUAGES).filter((code) => code !== 'en'))('%s', (language) => {
  const entries = Object.values(readCatalogue(language));
  const messagesWhere = (isFaulty) => entries.filter(isFaulty).map(({ message }) => message);

  test('has every message translated', () => {
    expect(entries.length).toBeGreaterThan(1_000);
    expect(messagesWhere(({ translation }) => !translation.trim())).toEqual([]);
  });

  test('keeps every placeholder and tag', () => {
    expect(
      messagesWhere(
        ({ message, translation }) => placeholdersIn(message) !== placeholdersIn(translation),
      ),
    ).toEqual([]);
  });

  test('keeps figures in Latin digits', () => {
    expect(messagesWhere(({ translation }) => /(?![0-9])\p{Nd}/u.test(translation))).toEqual([]);
  });
});
