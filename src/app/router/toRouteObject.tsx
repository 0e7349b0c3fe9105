import { useLingui } from '@lingui/react';
import { Fragment, type ComponentType, type ReactNode } from 'react';
import type { Route } from '../routes/route';
import { RouteError } from './RouteError';

/** The router renders nothing when `lazy` rejects, so the error is rethrown during render. */
function Rethrow({ error }: { error: unknown }): never {
  throw error;
}

/** A route whose element downloads on demand. */
export const onDemand = (load: () => Promise<ReactNode>) => ({
  ErrorBoundary: RouteError,
  lazy: async () => ({
    element: await load().catch((error: unknown) => <Rethrow error={error} />),
  }),
});

/** Re-renders the whole page, without remounting it, when the language changes. */
function RoutePage({
  Page,
  Frame,
}: {
  Page: ComponentType;
  Frame: ComponentType<{ children: ReactNode }>;
}) {
  useLingui();
  return (
    <Frame>
      <Page />
    </Frame>
  );
}

export function toRouteObject(route: Route, guard = (page: ComponentType) => page) {
  return {
    ...(route.path ? { path: route.path } : { index: true as const }),
    handle: route,
    ...onDemand(async () => {
      const [page, frame] = await Promise.all([route.page(), route.frame?.()]);
      return <RoutePage Page={guard(page.default)} Frame={frame?.default ?? Fragment} />;
    }),
  };
}
