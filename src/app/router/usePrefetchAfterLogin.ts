import { useEffect } from 'react';
import { matchRoutes, useLocation } from 'react-router-dom';
import { ownPath, paths } from '@/shared/paths/paths';
import { prefetch, prefetchSignedInCode, loadSignedInRoutes } from '../prefetch';
import type { Route } from '../routes/route';

/** Most logins with no `redirect` go to the first path and are redirected to the second. */
const DEFAULT_LOGIN_PATHS = [paths.home, '/any-unit/dashboard'];

async function fetchPages(addresses: string[]) {
  const { signedInRoutes } = await loadSignedInRoutes();
  const routes = addresses.map(
    (to) => matchRoutes(signedInRoutes, to)?.at(-1)?.route.handle as Route | undefined,
  );
  prefetch(...routes.map((route) => route?.page()));
}

/** While the user types their password, downloads the page that the login will lead to. */
export function usePrefetchAfterLogin(isPainted: boolean): void {
  const { pathname, search } = useLocation();
  useEffect(() => {
    if (!isPainted || pathname !== paths.login()) return;
    const redirect = ownPath(new URLSearchParams(search).get('redirect'));
    prefetchSignedInCode();
    prefetch(fetchPages(redirect ? [redirect] : DEFAULT_LOGIN_PATHS));
  }, [isPainted, pathname, search]);
}
