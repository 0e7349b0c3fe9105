import AccountBalanceOutlined from '@mui/icons-material/AccountBalanceOutlined';
import AppsOutlined from '@mui/icons-material/AppsOutlined';
import AssessmentOutlined from '@mui/icons-material/AssessmentOutlined';
import AssignmentOutlined from '@mui/icons-material/AssignmentOutlined';
import BadgeOutlined from '@mui/icons-material/BadgeOutlined';
import BugReportOutlined from '@mui/icons-material/BugReportOutlined';
import BusinessOutlined from '@mui/icons-material/BusinessOutlined';
import ContactsOutlined from '@mui/icons-material/ContactsOutlined';
import EventOutlined from '@mui/icons-material/EventOutlined';
import FolderOutlined from '@mui/icons-material/FolderOutlined';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import Inventory2Outlined from '@mui/icons-material/Inventory2Outlined';
import PaymentsOutlined from '@mui/icons-material/PaymentsOutlined';
import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import PointOfSaleOutlined from '@mui/icons-material/PointOfSaleOutlined';
import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import SchoolOutlined from '@mui/icons-material/SchoolOutlined';
import SettingsOutlined from '@mui/icons-material/SettingsOutlined';
import ShoppingBagOutlined from '@mui/icons-material/ShoppingBagOutlined';
import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import TaskAltOutlined from '@mui/icons-material/TaskAltOutlined';
import VideocamOutlined from '@mui/icons-material/VideocamOutlined';
import type { Icon } from '@/shared/ui/display/IconBadge';

/** The full Material icon set is megabytes in size, so only these names are supported. */
const ICONS = new Map<string, Icon>([
  ['accountbalance', AccountBalanceOutlined],
  ['assessment', AssessmentOutlined],
  ['assignment', AssignmentOutlined],
  ['badge', BadgeOutlined],
  ['bugreport', BugReportOutlined],
  ['business', BusinessOutlined],
  ['contacts', ContactsOutlined],
  ['event', EventOutlined],
  ['folder', FolderOutlined],
  ['groups', GroupsOutlined],
  ['inventory', Inventory2Outlined],
  ['payments', PaymentsOutlined],
  ['people', PeopleOutlined],
  ['pointofsale', PointOfSaleOutlined],
  ['receiptlong', ReceiptLongOutlined],
  ['school', SchoolOutlined],
  ['settings', SettingsOutlined],
  ['shoppingbag', ShoppingBagOutlined],
  ['storefront', StorefrontOutlined],
  ['taskalt', TaskAltOutlined],
  ['videocam', VideocamOutlined],
]);

/** Accepts a Material icon's font name (`bug_report`) or its MUI name (`BugReport`). */
export const applicationIcon = (name: unknown, fallback: Icon = AppsOutlined): Icon =>
  ICONS.get(
    String(name)
      .toLowerCase()
      .replace(/[^a-z]|outlined|icon$/g, ''),
  ) ?? fallback;
