import { UNIT_PAGES } from '@/shared/paths/unitPages';
import { APPS, type ExternalApp } from '@/widgets/externalApps/externalApps';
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
  { ...route(UNIT_PAGES.hrm, 'HRM', 'HrmPage'), ...listed(APPS.hrm, ['biz', 'inc', null]) },
  { ...route(UNIT_PAGES.hrmAlias, 'HRM', 'HrmPage'), under: UNIT_PAGES.hrm },
  { ...route(UNIT_PAGES.payroll, 'Payroll', 'PayrollPage'), ...listed(APPS.payroll) },
  { ...route(UNIT_PAGES.sales, 'Sales Pro', 'SalesPage'), ...listed(APPS.sales) },
  { ...route(UNIT_PAGES.accounting, 'Accounting', 'AccountingPage'), ...listed(APPS.accounts) },
];
