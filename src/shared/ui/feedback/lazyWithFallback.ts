import { lazy, type ComponentType } from 'react';

/** `React.lazy` for an optional component. Renders `Fallback` if the download fails. */
export const lazyWithFallback = <Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  Fallback: ComponentType<NoInfer<Props>>,
) => lazy(() => load().catch(() => ({ default: Fallback })));
