import { Chip } from '@mui/material';
import { isOpen, statusLabel, type Notification } from '@/resources/notification/notification';

export function NotificationChip({ notification }: { notification: Notification }) {
  return (
    <Chip label={statusLabel(notification)} color={isOpen(notification) ? 'warning' : 'default'} />
  );
}
