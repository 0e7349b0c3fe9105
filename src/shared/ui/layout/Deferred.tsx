import { useDeferredValue, type ReactNode } from 'react';

interface Props {
  /** Holds the children's place, so that nothing moves when they come. */
  fallback?: ReactNode;
  children: ReactNode;
}

/** Draws its children after the rest of the page, in a render that any answer or key interrupts. */
export function Deferred({ fallback, children }: Props) {
  return useDeferredValue(true, false) ? children : fallback;
}
