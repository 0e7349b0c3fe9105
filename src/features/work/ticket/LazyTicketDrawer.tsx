import { Suspense } from 'react';
import { useSelection } from '@/shared/paths/useSelection';
import { lazyOr } from '@/shared/ui/lazyOr';
import { Unavailable } from '@/shared/ui/Unavailable';
import { useHasInteracted } from '@/shared/ui/useHasInteracted';

function NoDrawer() {
  const { id, close } = useSelection();
  return id && <Unavailable onClose={close} />;
}

const TicketDrawer = lazyOr(() => import('./TicketDrawer'), NoDrawer);

/** The drawer and its forms are no part of a list's download, yet are there before the first click. */
export function LazyTicketDrawer() {
  const hasInteracted = useHasInteracted();
  const { id } = useSelection();
  return <Suspense>{(hasInteracted || id) && <TicketDrawer />}</Suspense>;
}
