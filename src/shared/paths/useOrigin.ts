import { useLocation } from 'react-router-dom';

interface OriginState {
  origin?: string;
}

/** The `state` for a link out of a list, by which the next page can lead back to this very view. */
export function useOriginState(): OriginState {
  const { pathname, search } = useLocation();
  return { origin: pathname + search };
}

/** The view that the user came from, search and filters included, or else `fallback`. */
export function useOrigin(fallback: string): string {
  return (useLocation().state as OriginState | null)?.origin ?? fallback;
}
