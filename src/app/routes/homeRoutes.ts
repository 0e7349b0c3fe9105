import BusinessOutlined from '@mui/icons-material/BusinessOutlined';
import HomeOutlined from '@mui/icons-material/HomeOutlined';
import NotificationsOutlined from '@mui/icons-material/NotificationsOutlined';
import PersonOutlined from '@mui/icons-material/PersonOutlined';
import SupportAgentOutlined from '@mui/icons-material/SupportAgentOutlined';
import { externalAppRoutes } from './externalAppRoutes';
import type { MenuEntry, UnitRoute } from './route';

const home = (path: string, units: MenuEntry['units']): UnitRoute => ({
  path,
  title: 'Home',
  page: () => import('@/features/home/HomePage'),
  permission: 'ViewDashboard',
  membersOnly: 'inEveryUnit',
  menu: [{ group: 'Overview', icon: HomeOutlined, units }],
  under: 'dashboard',
});

export const homeRoutes: UnitRoute[] = [
  {
    path: '',
    title: 'Home',
    page: () => import('@/features/home/UnitEntrancePage'),
    permission: 'OrgHome',
    membersOnly: 'inEveryUnit',
    under: 'dashboard',
  },
  home('dashboard', ['biz', 'ROOT', 'SYSTEM', null]),
  home('user-home', []),
  home('inv-user-home', ['inv']),
  home('cp-user-home', ['cp']),
  home('incubator-user-home', ['inc']),
  home('root-user-home', []),
  {
    path: 'notifications',
    title: 'Notifications',
    page: () => import('@/features/notifications/NotificationsPage'),
    permission: 'OrgHome',
    menu: [{ group: 'Overview', icon: NotificationsOutlined }],
  },
  {
    path: 'my-profile',
    title: 'My profile',
    page: () => import('@/features/profile/MyProfilePage'),
    permission: 'OrgHome',
    menu: [{ group: 'Account', icon: PersonOutlined }],
  },
  {
    path: 'company-profile',
    title: 'Company profile',
    page: () => import('@/features/profile/CompanyProfilePage'),
    permission: 'OrgHome',
    menu: [{ group: 'Account', icon: BusinessOutlined, units: ['biz', 'inv', 'cp', 'inc'] }],
  },
  {
    path: 'user-support',
    title: 'Support',
    page: () => import('@/features/support/SupportPage'),
    permission: 'OrgHome',
    menu: [{ group: 'Account', icon: SupportAgentOutlined }],
  },
  {
    path: 'registration-completed',
    title: 'Registration completed',
    page: () => import('@/features/onboarding/registration/UnitReadyPage'),
    permission: 'OrgHome',
  },
  ...externalAppRoutes,
];
