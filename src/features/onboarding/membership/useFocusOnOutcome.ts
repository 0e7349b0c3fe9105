import { useEffect, useRef } from 'react';

/**
 * Props that move focus to an outcome whenever `outcome` changes, which also scrolls it into view.
 * On a phone, the button that led to it is a screen further down.
 */
export function useFocusOnOutcome<Target extends HTMLElement>(outcome: string) {
  const ref = useRef<Target>(null);
  useEffect(() => ref.current?.focus(), [outcome]);
  return { ref, tabIndex: -1 };
}
