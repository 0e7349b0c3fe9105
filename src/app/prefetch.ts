import { hasStoredSignIn } from '@/session/otherTabs';
import { paths } from '@/shared/paths/paths';
import { publicRoutes } from './routes/publicRoutes';

export const loadSignedInRoutes = () => import('./router/signedInRoutes');

/** A download that fails here is asked for again when it is needed, and reported then. */
export const prefetch = (...downloads: (Promise<unknown> | undefined)[]) =>
  void Promise.allSettled(downloads.flatMap((download) => download ?? []));

const publicRouteAt = (path: string) => publicRoutes.find((route) => route.path === path);

/** Prefetches the code that every unit page needs after sign-in. */
export function prefetchSignedInCode(): void {
  prefetch(
    loadSignedInRoutes(),
    import('@/session/identity'),
    import('axios'),
    import('./shell/Shell'),
  );
}

/** Starts all the downloads that the current URL needs at once, to avoid a request waterfall. */
export function prefetchFirstPage(): void {
  const route = publicRouteAt(location.pathname);
  if (route) prefetch(route.page(), route.frame?.());
  else if (hasStoredSignIn()) prefetchSignedInCode();
  else prefetch(publicRouteAt(paths.login())?.page(), loadSignedInRoutes());
}
