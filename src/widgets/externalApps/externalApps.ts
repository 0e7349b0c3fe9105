import { msg } from '@lingui/core/macro';
import BadgeOutlined from '@mui/icons-material/BadgeOutlined';
import ContactsOutlined from '@mui/icons-material/ContactsOutlined';
import PaymentsOutlined from '@mui/icons-material/PaymentsOutlined';
import PointOfSaleOutlined from '@mui/icons-material/PointOfSaleOutlined';
import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import ShoppingBagOutlined from '@mui/icons-material/ShoppingBagOutlined';
import VideocamOutlined from '@mui/icons-material/VideocamOutlined';
import type { Translatable } from '@/domain/i18n';
import type { SettingName } from '@/shared/settings/schema';
import { settings } from '@/shared/settings/settings';
import type { Icon } from '@/shared/ui/display/IconBadge';

export interface ExternalApp {
  name: Translatable;
  purpose: Translatable;
  icon: Icon;
  /** The setting that holds the app's URL. Only the operator can set it, never a unit's config. */
  setting: SettingName;
}

// prettier-ignore
export const APPS = {
  crm: { name: msg`CRM`, purpose: msg`Leads and follow-ups`, icon: ContactsOutlined, setting: 'BIZSETU_CRM_URL' },
  hrm: { name: msg`HRM`, purpose: msg`Staff and leave`, icon: BadgeOutlined, setting: 'BIZSETU_HRM_URL' },
  connect: { name: msg`Connect`, purpose: msg`Video calls`, icon: VideocamOutlined, setting: 'BIZSETU_CONNECT_URL' },
  accounts: { name: msg`Accounts`, purpose: msg`Invoices and books`, icon: ReceiptLongOutlined, setting: 'BIZSETU_ACCOUNTS_URL' },
  ecom: { name: msg`Ecom`, purpose: msg`Your online shop`, icon: ShoppingBagOutlined, setting: 'BIZSETU_ECOM_URL' },
  payroll: { name: msg`Payroll`, purpose: msg`Salaries and payslips`, icon: PaymentsOutlined, setting: 'BIZSETU_PAYROLL_URL' },
  sales: { name: msg`Sales Pro`, purpose: msg`Quotes and orders`, icon: PointOfSaleOutlined, setting: 'BIZSETU_SALES_URL' },
} satisfies Record<string, ExternalApp>;

/** The ones that a business has on its home page and in its bar. */
export const BUSINESS_TOOLS = [APPS.crm, APPS.hrm, APPS.connect, APPS.accounts, APPS.ecom];

export const isConnected = (app: ExternalApp): boolean => settings()[app.setting] !== '';
