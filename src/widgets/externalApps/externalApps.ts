import BadgeOutlined from '@mui/icons-material/BadgeOutlined';
import ContactsOutlined from '@mui/icons-material/ContactsOutlined';
import PaymentsOutlined from '@mui/icons-material/PaymentsOutlined';
import PointOfSaleOutlined from '@mui/icons-material/PointOfSaleOutlined';
import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import ShoppingBagOutlined from '@mui/icons-material/ShoppingBagOutlined';
import VideocamOutlined from '@mui/icons-material/VideocamOutlined';
import type { SettingName } from '@/shared/settings/schema';
import { settings } from '@/shared/settings/settings';
import type { Icon } from '@/shared/ui/display/IconBadge';

export interface ExternalApp {
  name: string;
  purpose: string;
  icon: Icon;
  /** Holds its address. Only the operator sets one, never a unit's configuration. */
  setting: SettingName;
}

// prettier-ignore
export const APPS = {
  crm: { name: 'CRM', purpose: 'Leads and follow-ups', icon: ContactsOutlined, setting: 'BIZSETU_CRM_URL' },
  hrm: { name: 'HRM', purpose: 'Staff and leave', icon: BadgeOutlined, setting: 'BIZSETU_HRM_URL' },
  connect: { name: 'Connect', purpose: 'Video calls', icon: VideocamOutlined, setting: 'BIZSETU_CONNECT_URL' },
  accounts: { name: 'Accounts', purpose: 'Invoices and books', icon: ReceiptLongOutlined, setting: 'BIZSETU_ACCOUNTS_URL' },
  ecom: { name: 'Ecom', purpose: 'Your online shop', icon: ShoppingBagOutlined, setting: 'BIZSETU_ECOM_URL' },
  payroll: { name: 'Payroll', purpose: 'Salaries and payslips', icon: PaymentsOutlined, setting: 'BIZSETU_PAYROLL_URL' },
  sales: { name: 'Sales Pro', purpose: 'Quotes and orders', icon: PointOfSaleOutlined, setting: 'BIZSETU_SALES_URL' },
} satisfies Record<string, ExternalApp>;

/** The ones that a business has on its home page and in its bar. */
export const BUSINESS_TOOLS = [APPS.crm, APPS.hrm, APPS.connect, APPS.accounts, APPS.ecom];

export const isConnected = (app: ExternalApp): boolean => settings()[app.setting] !== '';
