import { paths } from '@/shared/paths/paths';
import type { Route } from './route';

const frame = () => import('../shell/SiteFrame');

const signUp = (path: string, title: string): Route => ({
  path,
  title,
  page: () => import('@/features/auth/SignUpPage'),
});

const legal = (path: string, title: string): Route => ({
  path,
  title,
  page: () => import('@/features/landing/legal/LegalPage'),
  frame,
});

/** Pages that are open to anyone. */
export const publicRoutes: Route[] = [
  {
    path: paths.landing,
    title: 'Funding for small businesses',
    page: () => import('@/features/landing/LandingPage'),
    frame,
  },
  {
    path: paths.help,
    title: 'Help centre',
    page: () => import('@/features/support/HelpPage'),
    frame,
  },
  {
    path: paths.thankYou,
    title: 'Thank you',
    page: () => import('@/features/landing/ThankYouPage'),
    frame,
  },
  {
    path: paths.products,
    title: 'Energy products',
    page: () => import('@/features/products/ProductsPage'),
    frame,
  },
  legal(paths.terms, 'Terms and conditions'),
  legal(paths.refunds, 'Refund policy'),
  legal(paths.privacy, 'Privacy policy'),

  { path: paths.login(), title: 'Login', page: () => import('@/features/auth/LoginPage') },
  signUp(paths.register, 'Sign up'),
  signUp(paths.registerInvestor, 'Sign up as an investor'),
  signUp(paths.registerPartner, 'Sign up as a channel partner'),
  signUp(paths.registerIncubator, 'Sign up as an incubator'),
  {
    path: paths.welcome,
    title: 'Verify your e-mail',
    page: () => import('@/features/auth/WelcomePage'),
  },
  {
    path: paths.forgotPassword,
    title: 'Forgot password',
    page: () => import('@/features/auth/ForgotPasswordPage'),
  },
  {
    path: paths.forgotPasswordVerification,
    title: 'Set a new password',
    page: () => import('@/features/auth/ResetPasswordPage'),
  },
  {
    path: paths.changePasswordConfirmation,
    title: 'Password changed',
    page: () => import('@/features/auth/PasswordChangedPage'),
  },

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
