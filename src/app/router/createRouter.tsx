import { createBrowserRouter, matchRoutes, Navigate, useLocation } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import { Splash } from '@/shared/ui/Splash';
import { publicRoutes } from '../routes/publicRoutes';
import { RootLayout } from './RootLayout';
import { RouteError } from './RouteError';
import { toRouteObject } from './toRouteObject';

/**
 * Starts with the public routes. The first other address fetches the shell and the rest, and is
 * then matched again. The router's `patchRoutesOnNavigation` would do this too, but it puts every
 * later navigation through a loading state, which draws the page twice for each search keystroke.
 */
export function createRouter() {
  function MatchAgain() {
    const location = useLocation();
    const isUnknown = matchRoutes(router.routes, location)?.at(-1)?.route.path === '*';
    return (
      <Navigate
        to={isUnknown ? paths.notFound : location}
        state={location.state as unknown}
        replace
      />
    );
  }

  async function addSignedInRoutes() {
    const { signedInRoutes } = await import('./signedInRoutes');
    router.patchRoutes('root', [signedInRoutes]);
    return { default: MatchAgain };
  }

  const router = createBrowserRouter([
    {
      id: 'root',
      Component: RootLayout,
      ErrorBoundary: RouteError,
      HydrateFallback: Splash,
      children: [...publicRoutes, { path: '*', title: '', page: addSignedInRoutes }].map((route) =>
        toRouteObject(route),
      ),
    },
  ]);
  return router;
}
