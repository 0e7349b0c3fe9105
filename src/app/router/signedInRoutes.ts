import type { RouteObject } from 'react-router-dom';
import { withMembership } from '@/features/onboarding/membership/withMembership';
import { withPermission } from '@/session/withPermission';
import { accountRoutes } from '../routes/accountRoutes';
import { unitRoutes } from '../routes/unitRoutes';
import { UnitLayout } from '../shell/UnitLayout';
import { RequireSignIn } from './RequireSignIn';
import { RouteError } from './RouteError';
import { toRouteObject } from './toRouteObject';

export const signedInRoutes: RouteObject = {
  Component: RequireSignIn,
  children: [
    ...accountRoutes.map((route) => toRouteObject(route)),
    {
      path: ':ouid',
      Component: UnitLayout,
      ErrorBoundary: RouteError,
      children: unitRoutes.map((route) => {
        const { permission, membersOnly } = route;
        return toRouteObject(route, (page) =>
          withPermission(permission, membersOnly ? withMembership(membersOnly, page) : page),
        );
      }),
    },
  ],
};
