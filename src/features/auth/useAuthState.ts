import { useLocation } from 'react-router-dom';
import type { Delivery } from '@/session/identity';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';

interface AuthState {
  username?: string;
  /** Where the code that the next page asks for was sent. */
  delivery?: Delivery;
}

/**
 * Carries the username from one account page to the next, so that it is typed once. It travels in
 * the history entry, which survives a reload and keeps it out of addresses and server logs.
 */
export function useAuthState() {
  const passedState = useLocation().state as AuthState | null;
  const navigate = useNavigateAfterSave();
  return {
    ...passedState,
    navigateWith: (to: string, state: AuthState) => navigate(to, { state }),
  };
}
