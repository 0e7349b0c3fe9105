import { useEffect, useId } from 'react';

// A router allows one blocker, so forms report here and a single guard asks the question.
const holders = new Set<string>();

export const hasUnsavedWork = (): boolean => holders.size > 0;

/** While `isUnsaved`, leaving the page or closing its drawer asks first. */
export function useUnsavedWork(isUnsaved: boolean): void {
  const id = useId();
  useEffect(() => {
    if (!isUnsaved) return;
    holders.add(id);
    return () => void holders.delete(id);
  }, [id, isUnsaved]);
}
