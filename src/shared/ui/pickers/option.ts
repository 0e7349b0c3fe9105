import { intlLocale, translate, type Translatable } from '@/domain/i18n';

/** One choice of a picker: the stored value and its label. */
export interface Option<Value extends string = string> {
  value: Value;
  label: Translatable;
}

/** Options for names that people wrote, which are shown as they are. */
export const optionsOf = <Value extends string>(values: readonly Value[]): Option<Value>[] =>
  values.map((value) => ({ value, label: value }));

/** The label for a stored value. An unknown value is shown as it is. */
export const labelOf = (
  options: readonly Option[],
  value: string | number | null | undefined,
): string =>
  translate(options.find((option) => option.value === String(value))?.label ?? String(value ?? ''));

/** A copy in the order of the user's alphabet. */
export const sortedByLabel = (options: readonly Option[]): Option[] =>
  [...options].sort((a, b) => translate(a.label).localeCompare(translate(b.label), intlLocale()));
