import { lazy, type ComponentType } from 'react';

/** `lazy` for a part that a page can do without: if its download fails, `StandIn` takes its place. */
export const lazyOr = <Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  StandIn: ComponentType<NoInfer<Props>>,
) => lazy(() => load().catch(() => ({ default: StandIn })));
