import { searchable } from './search';

/** Whether a reader would take the two for one name, whatever their letter case or spacing. */
export const isSameName = (a: string | null | undefined, b: string | null | undefined): boolean =>
  searchable(a ?? '') === searchable(b ?? '');
