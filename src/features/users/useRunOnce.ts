import { useRef } from 'react';

/** For a save of several calls: when it is tried again, the steps that succeeded are not repeated. */
export function useRunOnce() {
  const done = useRef(new Set<string>());
  return async (name: string, step: () => Promise<unknown>): Promise<void> => {
    if (done.current.has(name)) return;
    await step();
    done.current.add(name);
  };
}
