import { Suspense, useEffect, useState } from 'react';
import { useSelection } from '@/shared/paths/useSelection';
import { DialogLoadFailed } from '@/shared/ui/dialogs/DialogLoadFailed';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';

/** False until the user points at the page or presses a key, which is the time to prefetch. */
function useHasInteracted(): boolean {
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

function NoDrawer() {
  const { id, close } = useSelection();
  return id && <DialogLoadFailed onClose={close} />;
}

const TicketDrawer = lazyWithFallback(() => import('./TicketDrawer'), NoDrawer);

/**
 * Keeps the drawer and its forms out of the list's bundle, but loads them before the first click.
 */
export function LazyTicketDrawer() {
  const hasInteracted = useHasInteracted();
  const { id } = useSelection();
  return <Suspense>{(hasInteracted || id) && <TicketDrawer />}</Suspense>;
}
