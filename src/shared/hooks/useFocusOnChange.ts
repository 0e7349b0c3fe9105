import { useEffect, useRef } from 'react';

/** A ref whose element takes the focus when `view` changes, though not when it first appears. */
export function useFocusOnChange<Target extends HTMLElement>(view: unknown) {
  const target = useRef<Target>(null);
  const focused = useRef(view);
  useEffect(() => {
    if (focused.current !== view) target.current?.focus();
    focused.current = view;
  }, [view]);
  return target;
}
