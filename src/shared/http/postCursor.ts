import type { Cursor } from './envelope';

/** Common names for sort keys, most likely first. */
const SORT_KEY_NAMES = [/^sk$|sort|range/i, /date|time|created/i, /^id(entifier)?$|postid/i];
const PARTITION_KEY_NAME = /^pk$|partition|hash|ouid|type/i;

function parseKeyObject(text: string): [string, unknown][] {
  try {
    return text.startsWith('{') ? Object.entries(JSON.parse(text) as object) : [];
  } catch {
    return [];
  }
}

/**
 * A post list's cursor may be one object holding two keys, which the backend expects as separate
 * parameters. `sortKeyName` comes from the operator's settings. If the names do not show which key
 * is which, their order decides.
 */
export function splitPostCursor(cursor: Cursor, sortKeyName = ''): Cursor {
  const entries = parseKeyObject(cursor.lastEvaluatedKey);
  if (cursor.lastEvaluatedSortKey || entries.length !== 2) return cursor;

  const names = entries.map(([name]) => name);
  const candidates = [
    names.indexOf(sortKeyName),
    ...SORT_KEY_NAMES.map((pattern) => names.findIndex((name) => pattern.test(name))),
    names.findLastIndex((name) => !PARTITION_KEY_NAME.test(name)),
  ];
  const sortIndex = candidates.find((index) => index >= 0) ?? 1;
  const values = entries.map(([, value]) => String(value));
  const [lastEvaluatedKey = '', lastEvaluatedSortKey] = sortIndex === 1 ? values : values.reverse();
  return { lastEvaluatedKey, lastEvaluatedSortKey };
}
