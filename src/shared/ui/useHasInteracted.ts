import { useEffect, useState } from 'react';

/** False until the user points at the page or presses a key: the cue to fetch what a click needs. */
export function useHasInteracted(): boolean {
  const [hasInteracted, setHasInteracted] = useState(false);
  useEffect(() => {
    if (hasInteracted) return;
    const events = ['pointermove', 'pointerdown', 'keydown'];
    const notice = () => setHasInteracted(true);
    for (const type of events) window.addEventListener(type, notice);
    return () => events.forEach((type) => window.removeEventListener(type, notice));
  }, [hasInteracted]);
  return hasInteracted;
}
