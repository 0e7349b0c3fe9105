import AccountTreeOutlined from '@mui/icons-material/AccountTreeOutlined';
import BadgeOutlined from '@mui/icons-material/BadgeOutlined';
import HandshakeOutlined from '@mui/icons-material/HandshakeOutlined';
import Inventory2Outlined from '@mui/icons-material/Inventory2Outlined';
import MapOutlined from '@mui/icons-material/MapOutlined';
import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import SettingsOutlined from '@mui/icons-material/SettingsOutlined';
import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import { paths } from '@/shared/paths/paths';
import type { UnitRoute } from './route';

const orgUnitRoutes: UnitRoute[] = [
  {
    path: 'orgunits',
    title: 'Units',
    page: () => import('@/features/orgunits/UnitsPage'),
    permission: 'ListUnitsBelow',
    menu: [
      { group: 'Organisation', icon: StorefrontOutlined, label: 'Businesses', units: ['cp'] },
      {
        group: 'Organisation',
        icon: AccountTreeOutlined,
        label: 'Units and branches',
        units: ['ROOT'],
      },
      { group: 'Organisation', icon: AccountTreeOutlined, label: 'Branches' },
    ],
  },
  {
    path: 'register-orgunit',
    title: 'Create Sub Unit',
    page: () => import('@/features/orgunits/UnitCreatePage'),
    permission: 'CreateOrgunit',
    under: 'orgunits',
  },
  {
    path: 'orgunit/:id',
    title: 'Unit',
    page: () => import('@/features/orgunits/UnitPage'),
    permission: 'ViewOrgunit',
    under: 'orgunits',
  },
  {
    path: 'edit-orgunit/:id',
    title: 'Edit unit',
    page: () => import('@/features/orgunits/UnitEditPage'),
    permission: 'EditOrgunit',
    under: 'orgunits',
  },
  {
    path: 'mapcp',
    title: 'Partner mapping',
    page: () => import('@/features/orgunits/MappingListPage'),
    permission: 'MapPartner',
    menu: [{ group: 'Platform', icon: HandshakeOutlined }],
  },
  {
    path: 'mapcp/:id',
    title: 'Assign a channel partner',
    page: () => import('@/features/orgunits/MappingPage'),
    permission: 'MapPartner',
    under: 'mapcp',
  },
  {
    path: 'orgplan',
    title: 'Organisational plan',
    page: () => import('@/features/orgunits/OrgPlanPage'),
    permission: 'OrgPlan',
    menu: [{ group: 'Platform', icon: MapOutlined }],
  },
];

const users = {
  title: 'Authenticated users',
  page: () => import('@/features/users/authenticated/UsersPage'),
  permission: 'ListUsers',
} as const;

const userRoutes: UnitRoute[] = [
  {
    path: 'orgusers',
    title: 'Users',
    page: () => import('@/features/users/org/OrgUsersPage'),
    permission: 'ListOrgUsers',
    menu: [{ group: 'Organisation', icon: PeopleOutlined }],
  },
  {
    path: 'create-org-user',
    title: 'Add a user',
    page: () => import('@/features/users/org/OrgUserCreatePage'),
    permission: 'CreateOrgUser',
    under: 'orgusers',
  },
  {
    path: 'orguser/:username',
    title: 'User',
    page: () => import('@/features/users/org/OrgUserPage'),
    permission: 'ViewOrgUser',
    under: 'orgusers',
  },
  {
    path: 'edit-orguser/:username',
    title: 'Edit user',
    page: () => import('@/features/users/org/OrgUserEditPage'),
    permission: 'EditOrgUser',
    under: 'orgusers',
  },
  { ...users, path: 'users', menu: [{ group: 'Platform', icon: BadgeOutlined }] },
  { ...users, path: 'authusers', under: 'users' },
  {
    path: 'create-user',
    title: 'Sign up a new user',
    page: () => import('@/features/users/authenticated/UserCreatePage'),
    permission: 'CreateUser',
    under: 'users',
  },
  {
    path: 'user/:username',
    title: 'User',
    page: () => import('@/features/users/authenticated/UserPage'),
    permission: 'ViewUser',
    under: 'users',
  },
  {
    path: 'edit-user/:username',
    title: 'Edit user',
    page: () => import('@/features/users/authenticated/UserEditPage'),
    permission: 'EditUser',
    under: 'users',
  },
];

const productAdmin = {
  title: 'Product Admin',
  page: () => import('@/features/products/ProductAdminPage'),
  permission: 'ProductAdmin',
} as const;

export const adminRoutes: UnitRoute[] = [
  ...orgUnitRoutes,
  ...userRoutes,
  {
    ...productAdmin,
    path: 'admin',
    menu: [{ group: 'Platform', icon: Inventory2Outlined, label: 'Products' }],
  },
  {
    path: 'config-dash',
    title: 'Settings',
    page: () => import('@/features/settings/ConfigPage'),
    permission: 'ConfigDash',
    menu: [{ group: 'Platform', icon: SettingsOutlined }],
  },
];

/** Pages with no unit in their address, which open in the user's default unit. */
export const defaultUnitRoutes: UnitRoute[] = [
  { ...productAdmin, path: paths.productAdmin, under: 'admin' },
];
