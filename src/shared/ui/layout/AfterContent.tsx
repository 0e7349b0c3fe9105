import { useDeferredValue, type ReactNode } from 'react';
import { useIsOpening } from '../../store/opening';

/**
 * For menus, tabs and pickers. While a unit opens, they are drawn after the page's content, in a
 * render that any answer or key interrupts. On later pages they are drawn at once.
 */
export function AfterContent({ children }: { children: ReactNode }) {
  return !useDeferredValue(useIsOpening()) && children;
}
