import { useCallback } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';

/** Null or an empty string removes a parameter. */
export type ParamChanges = Record<string, string | null>;

/**
 * The address's query, and a way to change some of it. A change replaces the history entry unless
 * `push` is set, so that Back leaves the page rather than undoing each filter.
 */
export function useQueryParams() {
  const [params] = useSearchParams();
  const { pathname } = useLocation();
  const navigate = useNavigate();

  const change = useCallback(
    (changes: ParamChanges, { push, state }: { push?: boolean; state?: string } = {}) => {
      // Starts from the live address: a debounced change may come after others.
      if (location.pathname !== pathname) return;
      const next = new URLSearchParams(location.search);
      for (const [name, value] of Object.entries(changes)) {
        if (value) next.set(name, value);
        else next.delete(name);
      }
      void navigate(
        { search: next.toString() },
        { replace: !push, state, preventScrollReset: true },
      );
    },
    [navigate, pathname],
  );

  return [params, change] as const;
}
