import { useRef } from 'react';

/** For a save made of several calls: a retry skips the steps that already succeeded. */
export function useRunOnce() {
  const done = useRef(new Set<string>());
  return async (name: string, step: () => Promise<unknown>): Promise<void> => {
    if (done.current.has(name)) return;
    await step();
    done.current.add(name);
  };
}
