import { useLocation } from 'react-router-dom';
import type { Delivery } from '@/session/identity';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';

interface HandOver {
  username?: string;
  /** Where the code that the next page asks for was sent. */
  delivery?: Delivery;
}

/**
 * Carries the username from one account page to the next, so that it is typed once. It travels in
 * the history entry, which survives a reload and keeps it out of addresses and server logs.
 */
export function useHandOver() {
  const handedOver = useLocation().state as HandOver | null;
  const navigate = useNavigateAfterSave();
  return { ...handedOver, goOn: (to: string, state: HandOver) => navigate(to, { state }) };
}
