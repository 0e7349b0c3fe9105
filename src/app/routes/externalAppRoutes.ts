import { APPS, type ExternalApp } from '@/resources/externalApp/externalApps';
import type { MenuEntry, UnitRoute } from './route';

type PageName = keyof typeof import('@/features/apps/appPages');

const route = (path: string, title: string, name: PageName): UnitRoute => ({
  path,
  title,
  page: async () => ({ default: (await import('@/features/apps/appPages'))[name] }),
  permission: 'Application',
});

/** Incubators and branches get the generic menu, which lists every application. */
const listed = ({ icon }: ExternalApp, units: MenuEntry['units'] = ['inc', null]) => ({
  menu: [{ group: 'Applications' as const, icon, units }],
});

export const externalAppRoutes: UnitRoute[] = [
  { ...route('hrmapp-dash', 'HRM', 'HrmPage'), ...listed(APPS.hrm, ['biz', 'inc', null]) },
  { ...route('apps/hrmapp', 'HRM', 'HrmPage'), under: 'hrmapp-dash' },
  { ...route('payroll', 'Payroll', 'PayrollPage'), ...listed(APPS.payroll) },
  { ...route('apps/salespro', 'Sales Pro', 'SalesPage'), ...listed(APPS.sales) },
  { ...route('apps/accounting', 'Accounting', 'AccountingPage'), ...listed(APPS.accounts) },
];
