import { useEffect, useSyncExternalStore } from 'react';
import {
  createBrowserRouter,
  matchRoutes,
  RouterProvider,
  type RouteObject,
} from 'react-router-dom';
import { Splash } from '@/shared/ui/feedback/Splash';
import { loadSignedInRoutes } from '../prefetch';
import { publicRoutes } from '../routes/publicRoutes';
import { RootLayout } from './RootLayout';
import { RouteError } from './RouteError';
import { toRouteObject } from './toRouteObject';

const routerOf = (children: RouteObject[]) =>
  createBrowserRouter([
    { Component: RootLayout, ErrorBoundary: RouteError, HydrateFallback: Splash, children },
  ]);

/**
 * Resolves once there is something to draw. At a public address it has the public routes alone. The
 * first other address fetches the rest, and a router that has them all takes over. A new router
 * draws its layouts without waiting for its first page, so the unit is entered while that downloads.
 *
 * `patchRoutesOnNavigation` would put every later navigation through a loading state, which draws
 * the page twice for each search keystroke.
 */
export async function createRouter() {
  const open = publicRoutes.map((route) => toRouteObject(route));
  const firstPage = matchRoutes(open, location)?.[0]?.route;
  if (firstPage) Object.assign(firstPage, await firstPage.lazy(), { lazy: undefined });
  // If this download fails, the hand-over route tries again and shows the error.
  const rest = firstPage ? undefined : await loadSignedInRoutes().catch(() => undefined);

  const handOverRoute = toRouteObject({ path: '*', title: '', page: loadHandOver });
  const first = routerOf([...open, ...(rest?.signedInRoutes ?? [handOverRoute])]);
  let current = first;
  let onChange: () => void = () => undefined;

  async function loadHandOver() {
    const { signedInRoutes } = await loadSignedInRoutes();
    return {
      // The address is the new one only once this is on screen.
      default: function HandOver() {
        useEffect(() => handOver(signedInRoutes), []);
        return <Splash />;
      },
    };
  }

  function handOver(signedInRoutes: RouteObject[]) {
    if (current !== first) return;
    first.dispose();
    current = routerOf([...open, ...signedInRoutes]);
    onChange();
  }

  function subscribe(listener: () => void) {
    onChange = listener;
    return () => undefined;
  }

  function Router() {
    const router = useSyncExternalStore(subscribe, () => current);
    return <RouterProvider key={router === first ? 'first' : 'all'} router={router} />;
  }

  return { Router, dispose: () => current.dispose() };
}
