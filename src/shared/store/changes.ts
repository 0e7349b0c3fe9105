import { t } from '@lingui/core/macro';
import { dequal } from 'dequal';
import { translate, type Translatable } from '@/domain/i18n';

/** A user's edit. Only the changes are kept: the record to send is built at save time. */
export interface Edit<Row> {
  /** The record as they saw it when they began. */
  original: Row;
  changes: Partial<Row>;
}

/** Describes a field for the conflict dialog, shown when two people have changed it. */
export interface EditableField<Row> {
  label: Translatable;
  /** The first key holds the value. The rest change with it, such as a username's display name. */
  keys: [keyof Row & string, ...(keyof Row & string)[]];
  format?: (row: Row) => string | null | undefined;
  /** Joins two people's changes to this field. Undefined if they clash, and the user must choose. */
  merge?: (original: Row, mine: Row, theirs: Row) => Partial<Row> | undefined;
}

const isBlank = (value: unknown) => (value ?? '') === '' || dequal(value, []);

/** Deep equality that treats undefined, null, an empty string and an empty list as equal. */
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

/** The edit as if it had begun from `current`, in each field whose two changes can be joined. */
export const mergeEdit = <Row>(edit: Edit<Row>, current: Row, fields: EditableField<Row>[]) =>
  fields.reduce(({ original, changes }, { keys: [key], merge }): Edit<Row> => {
    const haveBothChanged = key in changes && !isSameValue(original[key], current[key]);
    const merged = haveBothChanged && merge?.(original, { ...original, ...changes }, current);
    return merged
      ? { original: { ...original, [key]: current[key] }, changes: { ...changes, ...merged } }
      : { original, changes };
  }, edit);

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
