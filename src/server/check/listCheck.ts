import { decodePage, type Page } from '@/shared/http/envelope';
import { splitPostCursor } from '@/shared/http/postCursor';
import type { Settings } from '@/shared/settings/schema';
import { about, assumption, type Finding } from './finding';
import type { Context, List, Row } from './lists';
import type { Read, Reader } from './reader';

/** The verdict on a list's identifier or cursor. It has a `change` when it differs. */
interface Part {
  text: string;
  change?: string;
}

const LOOKS_LIKE_A_CURSOR = /evaluated|cursor|^next|token$/i;

const anyOf = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const decodeWithNames = (body: unknown) => ({
  ...decodePage(body),
  filledNames: Object.entries(Object(body) as Row).flatMap(([name, value]) => (value ? name : [])),
});

function checkIdentifiers(rows: Row[], { idKeys = ['identifier'] }: List): Part {
  if (rows.length === 0) return { text: 'identifier not checked (no rows)' };
  const change = assumption('Rows');
  const names = idKeys.join(' or ');
  const missing = rows.filter((row) => !idKeys.some((key) => row[key])).length;
  if (missing > 0) {
    return { text: `identifier differs (no ${names} in ${missing} of ${rows.length})`, change };
  }
  // Rows that share the first key are shown as one. A `requestId` may rightly come twice.
  const ids = rows.map((row) => row[idKeys[0] ?? '']).filter(Boolean);
  return new Set(ids).size < ids.length
    ? { text: 'identifier differs (rows share one)', change }
    : { text: 'identifier ok' };
}

async function checkCursor(
  { read }: Reader,
  settings: Settings,
  call: Read,
  first: Page<Row> & { filledNames: string[] },
): Promise<Part> {
  const paging = assumption('Paging');
  if (!first.next) {
    const other = first.filledNames.find((name) => LOOKS_LIKE_A_CURSOR.test(name));
    return other
      ? { text: `cursor differs (it is called ${other})`, change: paging }
      : { text: 'cursor not checked (one page)' };
  }

  const isPosts = call.path === '/post';
  const cursor = isPosts ? splitPostCursor(first.next, settings.BIZSETU_POST_SORT_KEY) : first.next;
  const change = isPosts ? `BIZSETU_POST_SORT_KEY, or ${paging}` : paging;
  const { value: second } = await read(
    { ...call, query: { ...call.query, ...cursor } },
    decodePage,
  );
  if (!second) return { text: 'cursor differs (the second page fails)', change };
  return JSON.stringify(second.next) === JSON.stringify(first.next)
    ? { text: 'cursor differs (the first page comes again)', change }
    : { text: 'cursor ok' };
}

/** Reads two pages at most, and leaves the first in `context.rows`. */
export async function checkList(
  reader: Reader,
  settings: Settings,
  list: List,
  context: Context,
): Promise<Finding> {
  const { topic, screens, types } = list;
  const { unit } = context;
  const line = about(topic);
  if (types && !types.some((type) => type === unit.type)) {
    return line.notChecked(`Needs a unit of type ${anyOf.format(types)}.`);
  }
  if (list.needsAdmin && !unit.isAdmin) return line.notChecked('Needs an admin of the unit.');
  const asked = list.call(context);
  if (!asked) return line.notChecked('The list above has no row to ask about.');

  const call = { ...asked, unit };
  const { value: page, fault } = await reader.read(call, decodeWithNames);
  if (fault?.status === 404 && list.mayBeMissing) return line.notChecked('The account has none.');
  if (fault) return line.differs(fault.detail, { screens, change: fault.change });
  context.rows.set(topic, page.rows);

  const parts = [
    checkIdentifiers(page.rows, list),
    await checkCursor(reader, settings, call, page),
  ];
  const detail = `Envelope ok, ${parts.map(({ text }) => text).join(', ')}.`;
  const change = parts.flatMap((part) => part.change ?? []).join(', and ');
  return change ? line.differs(detail, { screens, change }) : line.ok(detail);
}
