import Sqlite from 'libsql';

/** Raise this only together with a migration: data from every release must keep opening. */
const FORMAT_VERSION = 1;

const PAGE_SIZE = 200;

/** Names a kind of record and carries its type. */
export interface Kind<Row> {
  name: string;
  row?: Row;
}

export const kind = <Row>(name: string): Kind<Row> => ({ name });

export interface Search {
  /** Only records that this unit may see. */
  seenBy?: string;
  /** Top-level text fields to match. An undefined value matches anything. */
  where?: Record<string, string | undefined>;
}

interface StoredRow {
  position: number;
  body: string;
  viewers: string;
}

export type Database = ReturnType<typeof openDatabase>;

/** JSON records by kind and id, each with the units that may see it. Lists run newest first. */
export function openDatabase(path: string) {
  const sqlite = new Sqlite(path);
  const statements = new Map<string, ReturnType<typeof sqlite.prepare>>();
  function prepared(sql: string) {
    const statement = statements.get(sql) ?? sqlite.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }
  // libsql aborts the process when given a boolean or a lone Buffer, so values always go as an array.
  const query = <Result = StoredRow>(sql: string, values: (string | number)[] = []) =>
    prepared(sql).all(values) as Result[];
  const execute = (sql: string, values: string[]) => void prepared(sql).run(values);

  const version = query<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;
  if (version > FORMAT_VERSION) {
    throw new Error(`${path} was written by a newer BizSetu. Upgrade, or start with --reset.`);
  }
  sqlite.exec(`
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS records (
      position INTEGER PRIMARY KEY AUTOINCREMENT,
      kind TEXT NOT NULL,
      id TEXT NOT NULL,
      viewers TEXT NOT NULL,
      body TEXT NOT NULL,
      UNIQUE (kind, id)
    );
    CREATE INDEX IF NOT EXISTS records_by_kind ON records (kind, position);
    PRAGMA user_version = ${FORMAT_VERSION};
  `);

  const one = ({ name }: Kind<unknown>, id: string) =>
    prepared('SELECT * FROM records WHERE kind = ? AND id = ?').get([name, id]) as
      StoredRow | undefined;

  function select({ name }: Kind<unknown>, search: Search, before: number, limit: number) {
    const conditions = ['kind = ?', 'position < ?'];
    const values = [name, before];
    if (search.seenBy !== undefined) {
      conditions.push('? IN (SELECT value FROM json_each(viewers))');
      values.push(search.seenBy);
    }
    for (const [field, value] of Object.entries(search.where ?? {})) {
      if (value === undefined) continue;
      conditions.push('json_extract(body, ?) = ?');
      values.push(`$.${field}`, value);
    }
    const sql = `SELECT * FROM records WHERE ${conditions.join(' AND ')} ORDER BY position DESC LIMIT ?`;
    return query(sql, [...values, limit]);
  }

  function viewersOf(of: Kind<unknown>, id: string): string[] {
    return JSON.parse(one(of, id)?.viewers ?? '[]') as string[];
  }

  return {
    viewersOf,

    get<Row>(of: Kind<Row>, id: string): Row | undefined {
      const stored = one(of, id);
      return stored && (JSON.parse(stored.body) as Row);
    },

    /** Creates or replaces a record. Its viewers stay as they are unless given. */
    put<Row>(of: Kind<Row>, id: string, row: NoInfer<Row>, viewers = viewersOf(of, id)): Row {
      execute(
        `INSERT INTO records (kind, id, viewers, body) VALUES (?, ?, ?, ?)
         ON CONFLICT (kind, id) DO UPDATE SET viewers = excluded.viewers, body = excluded.body`,
        [of.name, id, JSON.stringify([...new Set(viewers)]), JSON.stringify(row)],
      );
      return row;
    },

    remove({ name }: Kind<unknown>, id: string): void {
      execute('DELETE FROM records WHERE kind = ? AND id = ?', [name, id]);
    },

    find<Row>(of: Kind<Row>, search: Search = {}): Row[] {
      return select(of, search, Number.MAX_SAFE_INTEGER, -1).map((r) => JSON.parse(r.body) as Row);
    },

    /** As in DynamoDB, a full page has a cursor even when nothing follows it. */
    page<Row>(of: Kind<Row>, search: Search, cursor?: string, limit = PAGE_SIZE) {
      const rows = select(of, search, Number(cursor) || Number.MAX_SAFE_INTEGER, limit);
      return {
        items: rows.map(({ body }) => JSON.parse(body) as Row),
        lastEvaluatedKey: rows.length === limit ? String(rows.at(-1)?.position) : undefined,
      };
    },

    /** Keeps all of `change`'s writes, or none if it throws. */
    atomically<Result>(change: () => Result): Result {
      return sqlite.transaction(change)();
    },

    close: () => void sqlite.close(),
  };
}
