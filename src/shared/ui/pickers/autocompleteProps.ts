import { t } from '@lingui/core/macro';
import { translate } from '@/domain/i18n';
import { searchable, wordMatcher } from '@/domain/search';
import type { Option } from './option';

/** The text of an Autocomplete over `Option`s, in the user's language. */
export const autocompleteProps = () => ({
  getOptionKey: (option: Option) => option.value,
  getOptionLabel: (option: Option) => translate(option.label),
  clearText: t`Clear`,
  openText: t`Show the choices`,
  closeText: t`Close`,
  noOptionsText: t`No item found`,
});

/** A filter that keeps the options whose label or stored value has every word of `search`. */
export function optionMatcher(search: string): (option: Option) => boolean {
  const matches = wordMatcher(search);
  return ({ label, value }) => matches(searchable(`${translate(label)} ${value}`));
}
