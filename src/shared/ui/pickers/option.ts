/** One choice of a picker: the stored value and the words for it. */
export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

/** Options whose stored values are already the words to show. */
export const optionsOf = <Value extends string>(values: readonly Value[]): Option<Value>[] =>
  values.map((value) => ({ value, label: value }));

/** The words for a stored value. One we do not know is shown as it is. */
export const labelOf = (
  options: readonly Option[],
  value: string | number | null | undefined,
): string => options.find((option) => option.value === String(value))?.label ?? String(value ?? '');
