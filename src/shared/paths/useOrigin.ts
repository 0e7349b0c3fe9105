import { useLocation } from 'react-router-dom';

interface OriginState {
  origin?: string;
}

/** Router `state` for links out of a list, so the next page can link back to the same view. */
export function useOriginState(): OriginState {
  const { pathname, search } = useLocation();
  return { origin: pathname + search };
}

/** The view that the user came from, search and filters included, or else `fallback`. */
export function useOrigin(fallback: string): string {
  return (useLocation().state as OriginState | null)?.origin ?? fallback;
}
