import { useMemo } from 'react';
import type { Translatable } from '@/domain/i18n';
import type { ActiveUnit } from '@/session/activeUnitSlice';
import type { Permission } from '@/session/permissions';
import { useCan, useUnitRole } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import type { Icon } from '@/shared/ui/display/IconBadge';
import { useCurrentRoute } from '../router/useCurrentRoute';
import { MENU_GROUPS, type MenuEntry, type UnitRoute } from '../routes/route';
import { unitRoutes } from '../routes/unitRoutes';
import { applicationIcon } from './applicationIcon';

export interface MenuLink {
  group: MenuEntry['group'];
  to: string;
  label: Translatable;
  keywords?: string;
  icon: Icon;
  isCurrent: boolean;
}

export interface MenuGroup {
  id: MenuEntry['group'];
  title: Translatable;
  links: MenuLink[];
}

function menuOf(
  { type, paths, config }: ActiveUnit,
  can: (permission: Permission) => boolean,
  isAdmin: boolean,
  current?: Partial<UnitRoute>,
): MenuGroup[] {
  const isCurrent = (to: string) =>
    [current?.path, current?.under].some((path) => path && paths.configured(path) === to);

  const pages = unitRoutes.flatMap(({ path, title, permission, menu = [] }) => {
    const entry = menu.find(({ units }) => units?.includes(type) ?? true);
    if (!entry || !can(permission)) return [];
    return { ...entry, to: paths.configured(path), label: entry.label ?? title };
  });

  const configured = isAdmin ? (config('core').applications ?? []) : [];
  const applications = configured.flatMap(({ id, name = id, appPath, icon: iconName }) => {
    if (!name || !appPath) return [];
    const to = paths.configured(appPath);
    if (pages.some((page) => page.to === to)) return [];
    const ownPage = unitRoutes.find(({ path }) => paths.configured(path) === to);
    const icon = applicationIcon(iconName, ownPage?.menu?.[0]?.icon);
    return { group: 'applications' as const, to, label: name, icon };
  });

  const links = [...pages, ...applications].map((link) => ({
    ...link,
    isCurrent: isCurrent(link.to),
  }));
  return MENU_GROUPS.map(({ id, title }) => ({
    id,
    title,
    links: links.filter(({ group }) => group === id),
  })).filter((group) => group.links.length > 0);
}

/** The active unit's menu: the routes that its type lists and the user may open, in groups. */
export function useMenu(): MenuGroup[] {
  const unit = useUnit();
  const can = useCan();
  const isAdmin = useUnitRole()?.role === 'admin';
  const current = useCurrentRoute();
  return useMemo(() => menuOf(unit, can, isAdmin, current), [unit, can, isAdmin, current]);
}
