import { StrictMode, useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { supportBrowserTranslation } from '@/shared/language/browserTranslation';
import type { Prerendered } from './boot/prerendered';
import { createApp } from './createApp';
import { SettingsErrorPage } from './SettingsErrorPage';

function Hydration({ onHydrated, children }: Prerendered & { children: ReactNode }) {
  // The router scrolls a new page to its top, but the visitor may be reading this one already.
  const [top] = useState(scrollY);
  useLayoutEffect(() => {
    if (top > 0) scrollTo(0, top);
  }, [top]);

  useEffect(() => {
    // Replay early clicks in a timer: they can trigger a synchronous render.
    const timer = setTimeout(onHydrated);
    return () => clearTimeout(timer);
  }, [onHydrated]);
  return children;
}

/** Draws the app, or has it take over the prerendered page. The settings must be loaded first. */
export async function start(container: HTMLElement, prerendered?: Prerendered): Promise<void> {
  supportBrowserTranslation();
  const app = <StrictMode>{(await createApp()).element}</StrictMode>;
  if (prerendered) hydrateRoot(container, <Hydration {...prerendered}>{app}</Hydration>);
  else createRoot(container).render(app);
}

export function showSettingsError(container: HTMLElement, error: unknown): void {
  createRoot(container).render(<SettingsErrorPage error={error} />);
}
