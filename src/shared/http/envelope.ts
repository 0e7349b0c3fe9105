import { ApiError, kindOfStatus } from './failure';

/** A stored record: any field but the identifying one may be missing or null. */
export type Stored<Fields, Id extends string = 'identifier'> = Record<Id, string> & {
  [Field in keyof Fields]?: Fields[Field] | null;
};

type Json = Record<string, unknown>;

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Some calls answer with JSON inside a JSON string. Text that is not JSON stays text. */
function parse(body: unknown): unknown {
  if (typeof body !== 'string') return body;
  try {
    return parse(JSON.parse(body));
  } catch {
    return body;
  }
}

function errorText(error: unknown): string | undefined {
  if (isObject(error)) return errorText(error.message ?? error.error);
  return typeof error === 'string' && error ? error : undefined;
}

/** Decodes a response body. Throws if it reports an error, which can happen with status 200. */
export function decodeAnswer(status: number, text: unknown): unknown {
  const body = parse(text);
  const { error, errorMessage, message } = isObject(body) ? body : ({} as Json);
  if (status === 429) throw new ApiError('busy');
  if (status >= 300) {
    throw new ApiError(kindOfStatus(status), errorText(parse(error ?? errorMessage ?? message)));
  }
  if (error) throw new ApiError('refused', errorText(parse(error)));
  // Lambda's own report of a crash or a time-out, which may have come after the write.
  if (errorMessage) throw new ApiError('unavailable', errorText(parse(errorMessage)));
  return body;
}

/** Unwraps `data`, filling in missing keys from the wrapper, whose deletion flag always applies. */
function unwrap(value: unknown): unknown {
  if (!isObject(value)) return value;
  const { data: wrapped, ...wrapper } = value;
  const data = parse(wrapped);
  if (!isObject(data)) return value;
  const overriding = Object.entries(wrapper).filter(
    ([key]) => key === 'markedForDeletion' || (data[key] ?? null) === null,
  );
  return unwrap({ ...data, ...Object.fromEntries(overriding) });
}

/** A record, whether it came bare or wrapped in `data`. */
export function decodeRecord(body: unknown): Json {
  const record = unwrap(body);
  if (!isObject(record)) throw new ApiError('malformed');
  return record;
}

export interface Cursor {
  lastEvaluatedKey: string;
  lastEvaluatedSortKey?: string;
}

export interface Page<Row> {
  rows: Row[];
  /** The next page's cursor. Absent only on the last page: an empty page can still have one. */
  next?: Cursor;
}

const asQueryValue = (key: unknown) => (typeof key === 'string' ? key : JSON.stringify(key));

/** A list's rows come as `items`, as `data` or as the whole body. */
export function decodePage(body: unknown): Page<Json> {
  const envelope = Array.isArray(body) ? { items: body } : unwrap(body);
  if (!isObject(envelope)) throw new ApiError('malformed');
  const items = envelope.items ?? parse(envelope.data);
  if (!Array.isArray(items)) throw new ApiError('malformed');
  const rows = items.map((item) => unwrap(parse(item))).filter(isObject);
  const { lastEvaluatedKey: key, lastEvaluatedSortKey: sortKey } = envelope;
  if (!key) return { rows };
  const next: Cursor = { lastEvaluatedKey: asQueryValue(key) };
  if (sortKey) next.lastEvaluatedSortKey = asQueryValue(sortKey);
  return { rows, next };
}
