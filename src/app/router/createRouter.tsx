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
 * Resolves once there is something to render. On a public URL the router starts with only the
 * public routes. The first visit to any other URL loads the rest and swaps in a new router with all
 * of them. A new router renders its layouts without waiting for its first page, so the unit loads
 * while that page downloads.
 *
 * `patchRoutesOnNavigation` would put every later navigation through a loading state, which renders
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
      // Swap routers in an effect: the URL is only updated once this component has mounted.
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
