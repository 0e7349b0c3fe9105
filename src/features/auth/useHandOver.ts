import { useLocation } from 'react-router-dom';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';

/**
 * Carries the username from one account page to the next, so that it is typed once. It travels in
 * the history entry, which survives a reload and keeps it out of addresses and server logs.
 */
export function useHandOver() {
  const state = useLocation().state as { username?: string } | null;
  const navigate = useNavigateAfterSave();
  return {
    username: state?.username,
    goOn: (to: string, username = state?.username) => navigate(to, { state: { username } }),
  };
}
