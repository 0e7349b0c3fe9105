import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import type { Route } from '../routes/route';
import { RouteError } from './RouteError';

/** The router draws nothing at all when `lazy` rejects, so the failure is thrown at render. */
const failingPage = (error: unknown) => ({
  default: (): never => {
    throw error;
  },
});

export function toRouteObject(route: Route, guard = (page: ComponentType) => page): RouteObject {
  return {
    ...(route.path ? { path: route.path } : { index: true }),
    handle: route,
    ErrorBoundary: RouteError,
    lazy: async () => ({ Component: guard((await route.page().catch(failingPage)).default) }),
  };
}
