import { foldIndianSpelling } from './indianSpelling';
import { normaliseTyped } from './typedText';

/**
 * Text in the form that searches compare: one spelling of each Indian word, and no case, Latin
 * accents, curly apostrophes or commas inside figures.
 */
export const searchable = (text: string): string =>
  foldIndianSpelling(normaliseTyped(text).normalize('NFD'))
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/(\d),(?=\d)/g, '$1')
    .replace(/[‘’]/g, "'")
    .toLowerCase();

/** A test that every word of the search occurs in a text already made `searchable`. */
export function wordMatcher(search: string): (text: string) => boolean {
  const words = searchable(search).split(' ');
  return (text) => words.every((word) => text.includes(word));
}

/** Whether a reader would take the two for one name, whatever their letter case or spacing. */
export const isSameName = (a: string | null | undefined, b: string | null | undefined): boolean =>
  searchable(a ?? '') === searchable(b ?? '');
