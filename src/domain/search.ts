import { normaliseTyped } from './typedText';

/** Text in the form that searches compare: no case, Latin accents or commas inside figures. */
export const searchable = (text: string): string =>
  normaliseTyped(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|(?<=\d),(?=\d)/g, '')
    .toLowerCase();

/** A test that every word of the search occurs in a text already made `searchable`. */
export function wordMatcher(search: string): (text: string) => boolean {
  const words = searchable(search).split(' ');
  return (text) => words.every((word) => text.includes(word));
}
