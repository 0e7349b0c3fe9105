import { hasStoredSignIn } from '@/session/otherTabs';
import { paths } from '@/shared/paths/paths';
import { publicRoutes } from './routes/publicRoutes';

export const loadSignedInRoutes = () => import('./router/signedInRoutes');

/** A download that fails here is asked for again when it is needed, and reported then. */
export const prefetch = (...downloads: (Promise<unknown> | undefined)[]) =>
  void Promise.allSettled(downloads.flatMap((download) => download ?? []));

const publicRouteAt = (path: string) => publicRoutes.find((route) => route.path === path);

/** What stands between a sign-in and any page of a unit. */
export function prefetchSignedInCode(): void {
  prefetch(
    loadSignedInRoutes(),
    import('@/session/identity'),
    import('axios'),
    import('./shell/Shell'),
  );
}

/** Asks for all that the address is going to need, which the app would find out a step at a time. */
export function prefetchFirstPage(): void {
  const route = publicRouteAt(location.pathname);
  if (route) prefetch(route.page(), route.frame?.());
  else if (hasStoredSignIn()) prefetchSignedInCode();
  else prefetch(publicRouteAt(paths.login())?.page(), loadSignedInRoutes());
}
