import { Fragment, type ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import type { Route } from '../routes/route';
import { RouteError } from './RouteError';

async function loadPage(route: Route, guard: (page: ComponentType) => ComponentType) {
  const [page, frame] = await Promise.all([route.page(), route.frame?.()]);
  const Page = guard(page.default);
  const Frame = frame?.default ?? Fragment;
  return (
    <Frame>
      <Page />
    </Frame>
  );
}

/** The router draws nothing at all when `lazy` rejects, so the failure is thrown at render. */
function Rethrow({ error }: { error: unknown }): never {
  throw error;
}

export function toRouteObject(route: Route, guard = (page: ComponentType) => page): RouteObject {
  return {
    ...(route.path ? { path: route.path } : { index: true }),
    handle: route,
    ErrorBoundary: RouteError,
    lazy: async () => ({
      element: await loadPage(route, guard).catch((error: unknown) => <Rethrow error={error} />),
    }),
  };
}
