import { matchRoutes, Navigate, type RouteObject } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import { accountRoutes } from '../routes/accountRoutes';
import { defaultUnitRoutes } from '../routes/adminRoutes';
import { publicRoutes } from '../routes/publicRoutes';
import type { Route, UnitRoute } from '../routes/route';
import { unitRoutes } from '../routes/unitRoutes';
import { onDemand, RoutePage } from './onDemand';
import { RequireSignIn } from './RequireSignIn';
import { RootLayout } from './RootLayout';
import { RouteError } from './RouteError';

export const loadUnitCode = () => import('./unitCode');

const placeOf = (route: Route) => ({
  ...(route.path ? { path: route.path } : { index: true as const }),
  handle: route,
});

const page = (route: Route): RouteObject => ({
  ...placeOf(route),
  ...onDemand(async () => {
    const [Page, Frame] = await Promise.all([route.page(), route.frame?.()]);
    return <RoutePage Page={Page.default} Frame={Frame?.default} />;
  }),
});

const unitPage = (route: UnitRoute): RouteObject => ({
  ...placeOf(route),
  ...onDemand(async () => {
    const [Page, { guard }] = await Promise.all([route.page(), loadUnitCode()]);
    return <RoutePage Page={guard(route, Page.default)} />;
  }),
});

const unitLayout = (name: 'UnitLayout' | 'DefaultUnitLayout', routes: UnitRoute[]) => ({
  ...onDemand(async () => {
    const Layout = (await loadUnitCode())[name];
    return <Layout />;
  }),
  children: routes.map(unitPage),
});

/** Every route. Those of the first page are loaded already, so the router draws it at once. */
export async function createRoutes(firstPath: string): Promise<RouteObject[]> {
  const routes: RouteObject[] = [
    {
      Component: RootLayout,
      ErrorBoundary: RouteError,
      children: [
        ...publicRoutes.map(page),
        {
          Component: RequireSignIn,
          ErrorBoundary: RouteError,
          children: [
            ...accountRoutes.map(page),
            { path: ':ouid', ...unitLayout('UnitLayout', unitRoutes) },
            unitLayout('DefaultUnitLayout', defaultUnitRoutes),
          ],
        },
        { path: '*', element: <Navigate to={paths.notFound} replace /> },
      ],
    },
  ];
  await Promise.all(
    (matchRoutes(routes, firstPath) ?? []).map(async ({ route }) => {
      const { lazy } = route;
      if (typeof lazy === 'function') Object.assign(route, await lazy(), { lazy: undefined });
    }),
  );
  return routes;
}
