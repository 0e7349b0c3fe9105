import type { ComponentType } from 'react';
import { createBrowserRouter, Navigate, type RouteObject } from 'react-router-dom';
import { withPermission } from '@/session/withPermission';
import { paths } from '@/shared/paths/paths';
import { Splash } from '@/shared/ui/Splash';
import type { Route } from '../routes/route';
import { routeTable } from '../routes/routeTable';
import { RequireSignIn } from './RequireSignIn';
import { RootLayout } from './RootLayout';
import { RouteError } from './RouteError';

function toRouteObject(route: Route, guard = (page: ComponentType) => page): RouteObject {
  return {
    ...(route.path ? { path: route.path } : { index: true }),
    handle: route,
    ErrorBoundary: RouteError,
    lazy: async () => ({ Component: guard((await route.page()).default) }),
  };
}

export function createRouter() {
  const unitLayout: RouteObject = {
    path: ':ouid',
    ErrorBoundary: RouteError,
    lazy: async () => ({ Component: (await import('../shell/UnitLayout')).UnitLayout }),
    children: routeTable.unit.map((route) =>
      toRouteObject(route, (page) => withPermission(route.permission, page)),
    ),
  };

  return createBrowserRouter([
    {
      Component: RootLayout,
      ErrorBoundary: RouteError,
      HydrateFallback: Splash,
      children: [
        ...routeTable.public.map((route) => toRouteObject(route)),
        {
          Component: RequireSignIn,
          children: [...routeTable.account.map((route) => toRouteObject(route)), unitLayout],
        },
        { path: '*', element: <Navigate to={paths.notFound} replace /> },
      ],
    },
  ]);
}
