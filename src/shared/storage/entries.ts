/** Whose entry it is. Leave out `ouid` for one that follows the user from unit to unit. */
export interface Owner {
  username: string;
  ouid?: string;
}

export interface Entry<Value> {
  /** Undefined when there is none, or none that can be read. */
  read: (owner: Owner) => Value | undefined;
  /** False when the browser would not store it, as on a full disk. */
  write: (owner: Owner, value: Value) => boolean;
  remove: (owner: Owner) => void;
  /** Its key in local storage, as a `storage` event names it. */
  keyOf: (owner: Owner) => string;
}

const DRAFT_PREFIX = 'draft.';

const userPrefix = (username: string) => `bizsetu:${encodeURIComponent(username)}:`;

/** Storage can be full, switched off or hold anything. None of that may break a page. */
function tryOr<Result>(fallback: Result, attempt: () => Result): Result {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

/**
 * Declares something kept in local storage as `{version, value}`. What a release has stored must
 * open in every later one, so list each entry and version in docs/stored-formats.md.
 * `migrations` holds, by earlier version, the function that brings its value up to date.
 */
export function defineEntry<Value>(
  name: string,
  version: number,
  schema: { parse: (stored: unknown) => Value },
  migrations: Partial<Record<number, (old: NoInfer<Value>) => NoInfer<Value>>> = {},
): Entry<Value> {
  const keyOf = ({ username, ouid = '' }: Owner) =>
    `${userPrefix(username)}${name}:${encodeURIComponent(ouid)}`;
  return {
    keyOf,
    read: (owner) =>
      tryOr(undefined, () => {
        const stored = JSON.parse(localStorage.getItem(keyOf(owner)) ?? '{}') as {
          version?: unknown;
          value?: unknown;
        };
        if (stored.version === version) return schema.parse(stored.value);
        return migrations[Number(stored.version)]?.(schema.parse(stored.value));
      }),
    write: (owner, value) =>
      tryOr(false, () => {
        localStorage.setItem(keyOf(owner), JSON.stringify({ version, value }));
        return true;
      }),
    remove: (owner) => tryOr(undefined, () => localStorage.removeItem(keyOf(owner))),
  };
}

/** A draft is an entry that logout clears. */
export const defineDraft: typeof defineEntry = (name, ...rest) =>
  defineEntry(DRAFT_PREFIX + name, ...rest);

const draftKeys = (username: string) =>
  tryOr([], () => Object.keys(localStorage)).filter((key) =>
    key.startsWith(userPrefix(username) + DRAFT_PREFIX),
  );

export const hasDrafts = (username: string): boolean => draftKeys(username).length > 0;

export function clearDrafts(username: string): void {
  for (const key of draftKeys(username)) localStorage.removeItem(key);
}
