import { msg } from '@lingui/core/macro';
import { paths } from '@/shared/paths/paths';
import type { Route } from './route';

const frame = () => import('../shell/AccountFrame');

const registration = (path: string): Route => ({
  path,
  title: msg`Registration`,
  page: () => import('@/features/onboarding/registration/RegistrationPage'),
  frame,
});

/** Pages that need a sign-in, but no unit. */
export const accountRoutes: Route[] = [
  { path: paths.home, title: msg`Home`, page: () => import('@/features/home/HomeRedirect') },
  ...[paths.dashboard, paths.faq].map((path) => ({
    path,
    title: msg`Home`,
    page: () => import('@/features/home/DefaultUnitRedirect'),
  })),
  {
    path: paths.myProfile,
    title: msg`My profile`,
    page: () => import('@/features/profile/UnitlessProfilePage'),
    frame,
  },
  {
    path: paths.changePassword,
    title: msg`Change password`,
    page: () => import('@/features/auth/ChangePasswordPage'),
  },
  registration(paths.registerBusinessUnit),
  registration(paths.registerInvestorUnit),
  registration(paths.registerPartnerUnit),
  registration(paths.registerIncubatorUnit),
  {
    path: paths.registrationCompleted,
    title: msg`Setting up`,
    page: () => import('@/features/onboarding/registration/SettingUpPage'),
    frame,
  },
];
