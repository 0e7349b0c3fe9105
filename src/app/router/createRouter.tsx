import { createBrowserRouter, Navigate } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import { Splash } from '@/shared/ui/Splash';
import { publicRoutes } from '../routes/publicRoutes';
import { RootLayout } from './RootLayout';
import { RouteError } from './RouteError';
import { toRouteObject } from './toRouteObject';

export function createRouter() {
  let isComplete = false;
  return createBrowserRouter(
    [
      {
        id: 'root',
        Component: RootLayout,
        ErrorBoundary: RouteError,
        HydrateFallback: Splash,
        children: [
          ...publicRoutes.map((route) => toRouteObject(route)),
          { path: '*', element: <Navigate to={paths.notFound} replace /> },
        ],
      },
    ],
    {
      // The shell and the routes behind a sign-in are fetched for the first address that is not public.
      async patchRoutesOnNavigation({ patch, signal }) {
        const { signedInRoutes } = await import('./signedInRoutes');
        // The router ignores a patch for a navigation that has been superseded.
        if (isComplete || signal.aborted) return;
        patch('root', [signedInRoutes]);
        isComplete = true;
      },
    },
  );
}
