import { foldIndianSpelling } from './indianSpelling';
import { normaliseTyped } from './typedText';

export type SearchText = string & { readonly isSearchable: true };

/**
 * Text in the form that searches compare: one spelling of each Indian word, and no case, Latin
 * accents, curly apostrophes or commas inside figures.
 */
export const searchable = (text: string) =>
  foldIndianSpelling(normaliseTyped(text).normalize('NFD'))
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/(\d),(?=\d)/g, '$1')
    .replace(/[‘’]/g, "'")
    .toLowerCase() as SearchText;

/** A test that every word of the search occurs in one of the texts. */
export function wordMatcher(search: string): (...texts: SearchText[]) => boolean {
  const words = searchable(search).split(' ');
  return (...texts) => words.every((word) => texts.some((text) => text.includes(word)));
}

/** Whether a reader would take the two for one name, whatever their letter case or spacing. */
export const isSameName = (a: string | null | undefined, b: string | null | undefined): boolean =>
  searchable(a ?? '') === searchable(b ?? '');
