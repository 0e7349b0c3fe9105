import { LIMITS } from '@/domain/limits';
import { decodePage, decodeRecord, type Cursor, type Page } from './envelope';
import { ApiError, toFailure } from './failure';
import { createRowCollector } from './rowCollector';
import { send, type Call, type CallingUnit } from './send';

type Options = Omit<Call, 'method' | 'path' | 'body'>;

export interface List<Row> {
  rows: Row[];
  /** True when the backend has more rows than one list may hold. */
  truncated: boolean;
  /** How many calls it took to read. Longer lists are refreshed less often. */
  calls: number;
}

interface ListOptions<Row> extends Options {
  /** The field that identifies a row, when it is not `identifier`. */
  idKey?: keyof Row & string;
  maxRows?: number;
  /** Called with the rows so far while more pages are to come. */
  onPage?: (soFar: List<Row>) => void;
}

export type Api = ReturnType<typeof createApi>;

/** An API client that calls the backend as one unit. Thunks get one for the active unit. */
export function createApi(unit: CallingUnit, signal?: AbortSignal) {
  const call = (request: Call) => send({ unit, signal, ...request });

  /** A write may return a record, a message or nothing. HTML means it never reached the API. */
  const write =
    (method: Call['method']) =>
    async <Answer = unknown>(path: string, body?: unknown, options?: Options) => {
      const answer = await call({ ...options, method, path, body });
      if (typeof answer === 'string' && /^\s*[<{]/.test(answer)) throw new ApiError('malformed');
      return (answer && typeof answer === 'object' ? decodeRecord(answer) : {}) as Partial<Answer>;
    };

  async function page<Row>(path: string, options: Options = {}, cursor?: Cursor) {
    const query = { ...options.query, ...cursor };
    return decodePage(await call({ ...options, method: 'GET', path, query })) as Page<Row>;
  }

  /** Follows the cursor to the end, dropping repeated rows and stopping on a repeated cursor. */
  async function list<Row>(path: string, options: ListOptions<Row> = {}): Promise<List<Row>> {
    const { idKey = 'identifier', maxRows = LIMITS.listRows, onPage, ...rest } = options;
    const collector = createRowCollector<Row>(idKey);
    const cursorsSeen = new Set<string>();
    let cursor: Cursor | undefined;
    for (let calls = 1; ; calls++) {
      const { rows: found, next } = await page<Row>(path, rest, cursor);
      found.forEach(collector.add);
      const rows = collector.rows();
      if (rows.length > maxRows) return { rows: rows.slice(0, maxRows), truncated: true, calls };
      const soFar = { rows, truncated: false, calls };
      if (!next || cursorsSeen.has(JSON.stringify(next))) return soFar;
      if (rows.length > 0) onPage?.(soFar);
      cursorsSeen.add(JSON.stringify(next));
      cursor = next;
    }
  }

  async function get<Answer>(path: string, options?: Options): Promise<Answer> {
    const answer = decodeRecord(await call({ ...options, method: 'GET', path }));
    if (Object.values(answer).every((value) => value === null)) throw new ApiError('notFound');
    return answer as Answer;
  }

  /** Succeeds if the record is already gone, as when retrying after a lost response. */
  async function remove(path: string, options?: Options): Promise<void> {
    await write('DELETE')(path, undefined, options).catch((error: unknown) => {
      if (toFailure(error).kind !== 'notFound') throw error;
    });
  }

  return {
    /** Returns the decoded body as is, for a response that is neither a record nor a list. */
    call,
    get,
    page,
    list,
    post: write('POST'),
    put: write('PUT'),
    patch: write('PATCH'),
    delete: remove,
  };
}
