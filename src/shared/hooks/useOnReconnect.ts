import { useEffect, useEffectEvent } from 'react';

/** Calls `act` each time the device comes back online. */
export function useOnReconnect(act: (() => void) | undefined): void {
  const actNow = useEffectEvent(() => act?.());
  useEffect(() => {
    const listener = () => actNow();
    window.addEventListener('online', listener);
    return () => window.removeEventListener('online', listener);
  }, []);
}
