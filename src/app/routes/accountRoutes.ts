import { paths } from '@/shared/paths/paths';
import type { Route } from './route';

const toHome = () => import('@/features/home/HomeRedirect');

export const publicRoutes: Route[] = [
  { path: '/login', title: 'Login', page: () => import('@/features/auth/LoginPage') },
  {
    path: paths.notFound,
    title: 'Page not found',
    page: () => import('@/features/errors/NotFoundPage'),
  },
  {
    path: paths.permissionError,
    title: 'No permission',
    page: () => import('@/features/errors/PermissionErrorPage'),
  },
];

export const accountRoutes: Route[] = [
  { path: paths.landing, title: 'Home', page: toHome },
  { path: paths.home, title: 'Home', page: toHome },
  ...['/dashboard', paths.myProfile].map((path) => ({
    path,
    title: 'Home',
    page: () => import('@/features/home/DefaultUnitRedirect'),
  })),
];
