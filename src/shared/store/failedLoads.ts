import { useEffect, useEffectEvent } from 'react';

const retries = new Set<() => void>();

/** Retries every failed load: they tend to fail together, and some have no Retry button. */
export function retryWithOthers(retry: () => void): void {
  retry();
  for (const other of retries) other();
}

export function useRetryWithOthers(hasFailed: boolean, retry: () => void): void {
  const retryNow = useEffectEvent(retry);
  useEffect(() => {
    if (!hasFailed) return;
    const listener = () => retryNow();
    retries.add(listener);
    return () => void retries.delete(listener);
  }, [hasFailed]);
}
