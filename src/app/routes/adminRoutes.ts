import AccountTreeOutlined from '@mui/icons-material/AccountTreeOutlined';
import BadgeOutlined from '@mui/icons-material/BadgeOutlined';
import HandshakeOutlined from '@mui/icons-material/HandshakeOutlined';
import Inventory2Outlined from '@mui/icons-material/Inventory2Outlined';
import MapOutlined from '@mui/icons-material/MapOutlined';
import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import SettingsOutlined from '@mui/icons-material/SettingsOutlined';
import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import { paths } from '@/shared/paths/paths';
import { UNIT_PAGES } from '@/shared/paths/unitPages';
import type { UnitRoute } from './route';

const orgUnitRoutes: UnitRoute[] = [
  {
    path: UNIT_PAGES.units,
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
    path: UNIT_PAGES.newUnit,
    title: 'Add a branch',
    page: () => import('@/features/orgunits/UnitCreatePage'),
    permission: 'CreateOrgunit',
    under: UNIT_PAGES.units,
  },
  {
    path: UNIT_PAGES.unit,
    title: 'Unit',
    page: () => import('@/features/orgunits/UnitPage'),
    permission: 'ViewOrgunit',
    under: UNIT_PAGES.units,
  },
  {
    path: UNIT_PAGES.editUnit,
    title: 'Edit unit',
    page: () => import('@/features/orgunits/UnitEditPage'),
    permission: 'EditOrgunit',
    under: UNIT_PAGES.units,
  },
  {
    path: UNIT_PAGES.partnerMapping,
    title: 'Partner mapping',
    page: () => import('@/features/orgunits/MappingListPage'),
    permission: 'MapPartner',
    menu: [{ group: 'Platform', icon: HandshakeOutlined }],
  },
  {
    path: UNIT_PAGES.mapPartner,
    title: 'Assign a channel partner',
    page: () => import('@/features/orgunits/MappingPage'),
    permission: 'MapPartner',
    under: UNIT_PAGES.partnerMapping,
  },
  {
    path: UNIT_PAGES.orgPlan,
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
    path: UNIT_PAGES.orgUsers,
    title: 'Users',
    page: () => import('@/features/users/org/OrgUsersPage'),
    permission: 'ListOrgUsers',
    menu: [{ group: 'Organisation', icon: PeopleOutlined }],
  },
  {
    path: UNIT_PAGES.newOrgUser,
    title: 'Add a user',
    page: () => import('@/features/users/org/OrgUserCreatePage'),
    permission: 'CreateOrgUser',
    under: UNIT_PAGES.orgUsers,
  },
  {
    path: UNIT_PAGES.orgUser,
    title: 'User',
    page: () => import('@/features/users/org/OrgUserPage'),
    permission: 'ViewOrgUser',
    under: UNIT_PAGES.orgUsers,
  },
  {
    path: UNIT_PAGES.editOrgUser,
    title: 'Edit user',
    page: () => import('@/features/users/org/OrgUserEditPage'),
    permission: 'EditOrgUser',
    under: UNIT_PAGES.orgUsers,
  },
  {
    ...users,
    path: UNIT_PAGES.authenticatedUsers,
    menu: [{ group: 'Platform', icon: BadgeOutlined }],
  },
  { ...users, path: UNIT_PAGES.authenticatedUsersAlias, under: UNIT_PAGES.authenticatedUsers },
  {
    path: UNIT_PAGES.newUser,
    title: 'Sign up a new user',
    page: () => import('@/features/users/authenticated/UserCreatePage'),
    permission: 'CreateUser',
    under: UNIT_PAGES.authenticatedUsers,
  },
  {
    path: UNIT_PAGES.user,
    title: 'User',
    page: () => import('@/features/users/authenticated/UserPage'),
    permission: 'ViewUser',
    under: UNIT_PAGES.authenticatedUsers,
  },
  {
    path: UNIT_PAGES.editUser,
    title: 'Edit user',
    page: () => import('@/features/users/authenticated/UserEditPage'),
    permission: 'EditUser',
    under: UNIT_PAGES.authenticatedUsers,
  },
];

const productAdmin = {
  title: 'Products',
  page: () => import('@/features/products/ProductAdminPage'),
  permission: 'ProductAdmin',
} as const;

export const adminRoutes: UnitRoute[] = [
  ...orgUnitRoutes,
  ...userRoutes,
  {
    ...productAdmin,
    path: UNIT_PAGES.productAdmin,
    menu: [{ group: 'Platform', icon: Inventory2Outlined, label: 'Products' }],
  },
  {
    path: UNIT_PAGES.configuration,
    title: 'Settings',
    page: () => import('@/features/settings/ConfigPage'),
    permission: 'ConfigDash',
    menu: [{ group: 'Platform', icon: SettingsOutlined }],
  },
];

/** Pages with no unit in their address, which open in the user's default unit. */
export const defaultUnitRoutes: UnitRoute[] = [
  { ...productAdmin, path: paths.productAdmin, under: UNIT_PAGES.productAdmin },
];
