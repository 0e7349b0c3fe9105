import type { RouteObject } from 'react-router-dom';
import { withMembership } from '@/features/onboarding/membership/withMembership';
import { withPermission } from '@/session/withPermission';
import { accountRoutes } from '../routes/accountRoutes';
import { defaultUnitRoutes } from '../routes/adminRoutes';
import type { UnitRoute } from '../routes/route';
import { unitRoutes } from '../routes/unitRoutes';
import { DefaultUnitLayout } from '../shell/DefaultUnitLayout';
import { UnitLayout } from '../shell/UnitLayout';
import { RequireSignIn } from './RequireSignIn';
import { RouteError } from './RouteError';
import { toRouteObject } from './toRouteObject';

function guarded(route: UnitRoute): RouteObject {
  const { permission, membersOnly } = route;
  return toRouteObject(route, (page) =>
    withPermission(permission, membersOnly ? withMembership(membersOnly, page) : page),
  );
}

export const signedInRoutes: RouteObject = {
  Component: RequireSignIn,
  children: [
    ...accountRoutes.map((route) => toRouteObject(route)),
    {
      path: ':ouid',
      Component: UnitLayout,
      ErrorBoundary: RouteError,
      children: unitRoutes.map(guarded),
    },
    {
      Component: DefaultUnitLayout,
      ErrorBoundary: RouteError,
      children: defaultUnitRoutes.map(guarded),
    },
  ],
};
