import { useEffect, useSyncExternalStore } from 'react';
import { createBrowserRouter, RouterProvider, type RouteObject } from 'react-router-dom';
import { Splash } from '@/shared/ui/Splash';
import { loadSignedInRoutes } from '../downloads';
import { publicRoutes } from '../routes/publicRoutes';
import { RootLayout } from './RootLayout';
import { RouteError } from './RouteError';
import { toRouteObject } from './toRouteObject';

const routerWith = (otherRoutes: RouteObject[]) =>
  createBrowserRouter([
    {
      Component: RootLayout,
      ErrorBoundary: RouteError,
      HydrateFallback: Splash,
      children: [...publicRoutes.map((route) => toRouteObject(route)), ...otherRoutes],
    },
  ]);

/**
 * Starts with the public routes. The first other address fetches the rest, and a router that has
 * them all takes over. A new router draws its layouts without waiting for its first page, so the
 * unit is entered while that page downloads.
 *
 * `patchRoutesOnNavigation` would put every later navigation through a loading state, which draws
 * the page twice for each search keystroke.
 */
export function createRouter() {
  const first = routerWith([toRouteObject({ path: '*', title: '', page: loadHandOver })]);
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

  function handOver(otherRoutes: RouteObject[]) {
    if (current !== first) return;
    first.dispose();
    current = routerWith(otherRoutes);
    onChange();
  }

  function subscribe(listener: () => void) {
    onChange = listener;
    return () => undefined;
  }

  function Router() {
    const router = useSyncExternalStore(subscribe, () => current);
    return <RouterProvider key={router === first ? 'public' : 'all'} router={router} />;
  }

  return { Router, dispose: () => current.dispose() };
}
