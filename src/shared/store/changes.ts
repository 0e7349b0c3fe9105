import { t } from '@lingui/core/macro';
import { dequal } from 'dequal';
import { translate, type Translatable } from '@/domain/i18n';

/** What a user did to a record. It holds no copy of the record to send. */
export interface Edit<Row> {
  /** The record as they saw it when they began. */
  original: Row;
  changes: Partial<Row>;
}

/** A field as the user knows it, for when two people have changed it. */
export interface EditableField<Row> {
  label: Translatable;
  /** The first key holds the value. Any others go with it, as a name does with a username. */
  keys: [keyof Row & string, ...(keyof Row & string)[]];
  format?: (row: Row) => string | null | undefined;
}

const isBlank = (value: unknown) => (value ?? '') === '' || dequal(value, []);

/** A missing field, null, an empty string and an empty list all say the same. */
export const isSameValue = (a: unknown, b: unknown): boolean =>
  dequal(a, b) || (isBlank(a) && isBlank(b));

/** The entries of `after` that differ from `before`. */
export function changedFields<Fields extends object>(
  before: NoInfer<Partial<Fields>>,
  after: Fields,
): Partial<Fields> {
  const entries = Object.entries(after).filter(
    ([key, value]) => !isSameValue(value, before[key as keyof Fields]),
  );
  return Object.fromEntries(entries) as Partial<Fields>;
}

/** The fields that the user and someone else have both changed, each to a different value. */
export function findConflicts<Row>(
  { original, changes }: Edit<Row>,
  current: Row,
  fields: EditableField<Row>[],
) {
  const changedKeys = Object.keys(changes) as (keyof Row & string)[];
  const unlisted = changedKeys.filter((key) => !fields.some(({ keys }) => keys.includes(key)));
  const merged = { ...current, ...changes };

  return [...fields, ...unlisted.map((key): EditableField<Row> => ({ label: key, keys: [key] }))]
    .filter(
      ({ keys: [key] }) => ![original, merged].some((row) => isSameValue(row[key], current[key])),
    )
    .map(({ label, keys, format = (row) => [row[keys[0]]].flat().join(', ') }) => ({
      label: translate(label),
      keys,
      mine: format(merged) || t`(empty)`,
      theirs: format(current) || t`(empty)`,
    }));
}
