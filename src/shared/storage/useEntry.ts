import { useState } from 'react';
import type { Entry, Owner } from './entries';

/** State that is kept in a storage entry. The component must remount when the owner changes. */
export function useEntry<Value>(
  entry: Entry<Value>,
  owner: Owner,
  fallback: Value,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => entry.read(owner) ?? fallback);
  const save = (next: Value) => {
    setValue(next);
    entry.write(owner, next);
  };
  return [value, save];
}
