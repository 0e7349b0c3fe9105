import { Chip } from '@mui/material';
import { isOpen, type Notification } from '@/resources/notification/notification';

export function NotificationChip({ notification }: { notification: Notification }) {
  return isOpen(notification) ? <Chip label="Open" color="warning" /> : <Chip label="Closed" />;
}
