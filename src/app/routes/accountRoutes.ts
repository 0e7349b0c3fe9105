import { paths } from '@/shared/paths/paths';
import type { Route } from './route';

const frame = () => import('../shell/AccountFrame');

const registration = (path: string): Route => ({
  path,
  title: 'Registration',
  page: () => import('@/features/onboarding/registration/RegistrationPage'),
  frame,
});

/** Pages that need a sign-in, but no unit. */
export const accountRoutes: Route[] = [
  { path: paths.home, title: 'Home', page: () => import('@/features/home/HomeRedirect') },
  ...[paths.dashboard, paths.faq].map((path) => ({
    path,
    title: 'Home',
    page: () => import('@/features/home/DefaultUnitRedirect'),
  })),
  {
    path: paths.myProfile,
    title: 'My profile',
    page: () => import('@/features/profile/UnitlessProfilePage'),
    frame,
  },
  {
    path: paths.changePassword,
    title: 'Change password',
    page: () => import('@/features/auth/ChangePasswordPage'),
  },
  registration(paths.registerBusinessUnit),
  registration(paths.registerInvestorUnit),
  registration(paths.registerPartnerUnit),
  registration(paths.registerIncubatorUnit),
  {
    path: paths.registrationCompleted,
    title: 'Setting up',
    page: () => import('@/features/onboarding/registration/SettingUpPage'),
    frame,
  },
];
