import { useCallback } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';

/** Null or an empty string removes a parameter. */
export type ParamChanges = Record<string, string | null>;

/**
 * The URL's query parameters, and a function to change some of them. A change replaces the history
 * entry unless `push` is set, so that Back leaves the page rather than undoing each filter.
 */
export function useQueryParams() {
  const [params] = useSearchParams();
  const { pathname } = useLocation();
  const navigate = useNavigate();

  const change = useCallback(
    (changes: ParamChanges, { push, state }: { push?: boolean; state?: string } = {}) => {
      // Reads the current URL, not this render's: a debounced change may run after other changes.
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
