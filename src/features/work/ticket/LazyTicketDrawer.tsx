import { lazy, Suspense } from 'react';
import { useSelection } from '@/shared/paths/useSelection';
import { useHasInteracted } from '@/shared/ui/useHasInteracted';

const TicketDrawer = lazy(() => import('./TicketDrawer'));

/** The drawer and its forms are no part of a list's download, yet are there before the first click. */
export function LazyTicketDrawer() {
  const hasInteracted = useHasInteracted();
  const { id } = useSelection();
  return <Suspense>{(hasInteracted || id) && <TicketDrawer />}</Suspense>;
}
