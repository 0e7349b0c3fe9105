import HomeOutlined from '@mui/icons-material/HomeOutlined';
import NotificationsOutlined from '@mui/icons-material/NotificationsOutlined';
import type { MenuEntry, UnitRoute } from './route';

const home = (path: string, units: MenuEntry['units']): UnitRoute => ({
  path,
  title: 'Home',
  page: () => import('@/features/home/HomePage'),
  permission: 'ViewDashboard',
  menu: [{ group: 'Overview', icon: HomeOutlined, units }],
  under: 'dashboard',
});

export const homeRoutes: UnitRoute[] = [
  {
    path: '',
    title: 'Home',
    page: () => import('@/features/home/UnitEntrancePage'),
    permission: 'OrgHome',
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
];
