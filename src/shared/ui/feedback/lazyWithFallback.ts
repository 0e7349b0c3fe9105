import { lazy, type ComponentType } from 'react';

/** `lazy` for a part that a page can do without: if its download fails, `Fallback` takes its place. */
export const lazyWithFallback = <Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  Fallback: ComponentType<NoInfer<Props>>,
) => lazy(() => load().catch(() => ({ default: Fallback })));
