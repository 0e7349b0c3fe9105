import { paths } from '@/shared/paths/paths';
import type { Route } from './route';

/** Pages that need a sign-in, but no unit. */
export const accountRoutes: Route[] = [
  { path: paths.home, title: 'Home', page: () => import('@/features/home/HomeRedirect') },
  ...['/dashboard', paths.myProfile].map((path) => ({
    path,
    title: 'Home',
    page: () => import('@/features/home/DefaultUnitRedirect'),
  })),
];
