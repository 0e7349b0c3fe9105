import NotificationsOutlined from '@mui/icons-material/NotificationsOutlined';
import { Badge, IconButton } from '@mui/material';
import { useEffect } from 'react';
import { Link } from 'react-router-dom';
import { isOpen } from '@/resources/notification/notification';
import { useNotifications } from '@/resources/notification/notificationSlice';
import { useUnit } from '@/session/useUnit';

const POLL_MS = 60_000;

export function NotificationBell() {
  const { paths } = useUnit();
  const { data, reload } = useNotifications();
  const count = data?.filter(isOpen).length;

  useEffect(() => {
    const timer = setInterval(() => {
      if (!document.hidden) reload();
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [reload]);

  return (
    <IconButton
      component={Link}
      to={paths.notifications}
      aria-label={count === undefined ? 'Notifications' : `Notifications, ${count} open`}
    >
      <Badge badgeContent={count} color="secondary">
        <NotificationsOutlined fontSize="small" />
      </Badge>
    </IconButton>
  );
}
