import { useEffect, useRef, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';

/** Moves focus to a newly opened page, as a full page load would. */
function useFocusOnNavigation(main: RefObject<HTMLElement | null>) {
  const { pathname } = useLocation();
  const focusedPath = useRef(pathname);
  useEffect(() => {
    const isInDialog = document.activeElement?.closest('[role="dialog"]');
    if (focusedPath.current !== pathname && !isInDialog) {
      main.current?.focus({ preventScroll: true });
    }
    focusedPath.current = pathname;
  }, [main, pathname]);
}

/**
 * A browser drops the focus when its button is disabled or removed. This gives it back once the
 * button works again, or else to the nearest of its surroundings that is left.
 */
function keepFocusOnButtons(main: HTMLElement) {
  let pressed: HTMLElement[] = [];
  const watcher = new MutationObserver(() => {
    const [button, nearest] = [pressed[0], pressed.find(({ isConnected }) => isConnected)];
    if (document.activeElement === button || nearest?.matches(':disabled')) return;
    watcher.disconnect();
    if (document.activeElement !== document.body || !nearest) return;
    if (nearest !== button && !nearest.hasAttribute('tabindex')) {
      nearest.tabIndex = -1;
      nearest.addEventListener('blur', () => nearest.removeAttribute('tabindex'), { once: true });
    }
    nearest.focus({ preventScroll: true });
  });

  function watch(event: KeyboardEvent) {
    if (!(event.target instanceof HTMLButtonElement) || !['Enter', ' '].includes(event.key)) return;
    pressed = event.composedPath().filter((node) => node instanceof HTMLElement);
    watcher.observe(main, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  }

  main.addEventListener('keydown', watch);
  return () => {
    main.removeEventListener('keydown', watch);
    watcher.disconnect();
  };
}

/** Looks after the keyboard's focus within the page. Put the ref on the `main` element. */
export function useMainFocus() {
  const main = useRef<HTMLElement>(null);
  useFocusOnNavigation(main);
  useEffect(() => (main.current ? keepFocusOnButtons(main.current) : undefined), []);
  return main;
}
