import { t } from '@lingui/core/macro';
import NotificationsOutlined from '@mui/icons-material/NotificationsOutlined';
import { Badge, IconButton } from '@mui/material';
import { useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import { isOpen, type Notification } from '@/resources/notification/notification';
import { useNotifications } from '@/resources/notification/notificationSlice';
import { useUnit } from '@/session/useUnit';
import type { Load } from '@/shared/store/load';
import { refreshMountedLoads } from '@/shared/store/mountedLoads';

/** A new notification means that data has changed, so refetch what is on screen. */
function useRefreshOnNews({ data, partial }: Load<Notification[]>) {
  const known = useRef<Set<string>>(undefined);
  useEffect(() => {
    if (!data || partial) return;
    const before = known.current;
    known.current = new Set(data.map(({ identifier }) => identifier));
    if (before && data.some(({ identifier }) => !before.has(identifier))) refreshMountedLoads();
  }, [data, partial]);
}

export function NotificationBell() {
  const { paths } = useUnit();
  const load = useNotifications();
  const count = load.data?.filter(isOpen).length;
  useRefreshOnNews(load);

  return (
    <IconButton
      component={Link}
      to={paths.notifications}
      aria-label={count === undefined ? t`Notifications` : t`Notifications, ${count} open`}
    >
      <Badge badgeContent={count} color="secondary">
        <NotificationsOutlined fontSize="small" />
      </Badge>
    </IconButton>
  );
}
