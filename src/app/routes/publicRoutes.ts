import { paths } from '@/shared/paths/paths';
import type { Route } from './route';

/** Pages that are open to anyone. */
export const publicRoutes: Route[] = [
  { path: paths.landing, title: 'Home', page: () => import('@/features/landing/LandingPage') },
  { path: paths.login(), title: 'Login', page: () => import('@/features/auth/LoginPage') },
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
