/** Fallback id fields. For example, a work order may have only a `requestId`. */
const OTHER_ID_KEYS = ['identifier', 'requestId', 'id'];

/**
 * Gathers a list's pages. A row that comes twice is kept once. A row with no id of its own is
 * given one, so that it is shown all the same.
 */
export function createRowCollector<Row>(idKey: string, start: Row[] = []) {
  const byId = new Map<unknown, Row>();
  const seenWithoutId = new Set<string>();

  function add(row: Row) {
    const fields = row as Record<string, unknown>;
    if (fields[idKey]) {
      byId.set(fields[idKey], row);
      return;
    }
    const content = JSON.stringify(row);
    if (seenWithoutId.has(content)) return;
    seenWithoutId.add(content);
    const other = OTHER_ID_KEYS.map((key) => fields[key]).find(Boolean);
    const id = other && !byId.has(other) ? other : `row-${byId.size + 1}`;
    byId.set(id, { ...row, [idKey]: id });
  }

  start.forEach(add);
  return { add, rows: () => [...byId.values()] };
}
