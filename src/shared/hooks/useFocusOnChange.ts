import { useEffect, useRef } from 'react';

/** Returns a ref whose element is focused when `view` changes, but not on mount. */
export function useFocusOnChange<Target extends HTMLElement>(view: unknown) {
  const target = useRef<Target>(null);
  const focused = useRef(view);
  useEffect(() => {
    if (focused.current !== view) target.current?.focus();
    focused.current = view;
  }, [view]);
  return target;
}
