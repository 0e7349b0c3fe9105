import { useDeferredValue, type ReactNode } from 'react';
import { useAppSelector } from '../../store/hooks';

/**
 * For menus, tabs and pickers. While a unit opens, they are drawn after the page's content, in a
 * render that any answer or key interrupts. On later pages they are drawn at once.
 */
export function AfterContent({ children }: { children: ReactNode }) {
  const isOpening = useAppSelector((state) => state.scope.isOpening);
  return !useDeferredValue(isOpening) && children;
}
