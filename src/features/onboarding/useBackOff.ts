import { useEffect, useEffectEvent } from 'react';

const FIRST_WAIT_MS = 5_000;
const LONGEST_WAIT_MS = 30_000;

/** While `isActive`, calls `ask` after 5 s, and then after ever longer waits. */
export function useBackOff(ask: () => void, isActive: boolean): void {
  const onTick = useEffectEvent(ask);
  useEffect(() => {
    if (!isActive) return;
    let timer: ReturnType<typeof setTimeout>;
    const schedule = (wait: number) => {
      timer = setTimeout(() => {
        onTick();
        schedule(Math.min(wait * 1.5, LONGEST_WAIT_MS));
      }, wait);
    };
    schedule(FIRST_WAIT_MS);
    return () => clearTimeout(timer);
  }, [isActive]);
}
