import { Navigate, Outlet, type RouteObject } from 'react-router-dom';
import { withMembership } from '@/features/onboarding/membership/withMembership';
import { withPermission } from '@/session/withPermission';
import { paths } from '@/shared/paths/paths';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';
import { accountRoutes } from '../routes/accountRoutes';
import { defaultUnitRoutes } from '../routes/adminRoutes';
import type { UnitRoute } from '../routes/route';
import { unitRoutes } from '../routes/unitRoutes';
import { ShellSkeleton } from '../shell/ShellSkeleton';
import { DefaultUnitLayout, UnitLayout } from '../shell/UnitLayout';
import { RequireSignIn } from './RequireSignIn';
import { RouteError } from './RouteError';
import { onDemand, toRouteObject } from './toRouteObject';

function guarded(route: UnitRoute): RouteObject {
  const { permission, membersOnly } = route;
  return {
    ...toRouteObject(route, (page) =>
      withPermission(permission, membersOnly ? withMembership(membersOnly, page) : page),
    ),
    HydrateFallback: CardsSkeleton,
  };
}

function inShell(routes: UnitRoute[]): RouteObject {
  return {
    ...onDemand(async () => {
      const { Shell } = await import('../shell/Shell');
      return (
        <Shell>
          <Outlet />
        </Shell>
      );
    }),
    HydrateFallback: ShellSkeleton,
    children: routes.map(guarded),
  };
}

/** Every route but the public ones. */
export const signedInRoutes: RouteObject[] = [
  {
    Component: RequireSignIn,
    children: [
      ...accountRoutes.map((route) => toRouteObject(route)),
      { path: ':ouid', Component: UnitLayout, children: [inShell(unitRoutes)] },
      { Component: DefaultUnitLayout, children: [inShell(defaultUnitRoutes)] },
    ],
    ErrorBoundary: RouteError,
  },
  { path: '*', element: <Navigate to={paths.notFound} replace /> },
];
