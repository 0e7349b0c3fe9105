import { t } from '@lingui/core/macro';
import { Button, Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatCalendarDate, formatDateTime } from '@/domain/dates';
import { translate } from '@/domain/i18n';
import { isOpen, type Notification } from '@/resources/notification/notification';
import { closeNotifications } from '@/resources/notification/notificationSlice';
import { useAppDispatch } from '@/shared/store/hooks';
import { ActionButton } from '@/shared/ui/buttons/ActionButton';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { DetailDrawer } from '@/shared/ui/layout/DetailDrawer';
import { NotificationChip } from './NotificationChip';
import { useRelatedPage } from './useRelatedPage';

interface Props {
  notification: Notification;
  onClose: () => void;
}

export function NotificationDrawer({ notification, onClose }: Props) {
  const dispatch = useAppDispatch();
  const { notifName, notifDetail, notifActionName, createdDate, dueDate } = notification;
  const related = useRelatedPage(notification.workflowName);

  async function act() {
    await dispatch(closeNotifications({ open: [notification] })).unwrap();
    onClose();
  }

  return (
    <DetailDrawer
      title={notifName || t`Notification`}
      summary={<NotificationChip notification={notification} />}
      onClose={onClose}
      actions={
        <>
          {related && (
            <Button variant="outlined" component={Link} to={related.to}>
              {related.label}
            </Button>
          )}
          {isOpen(notification) && (
            <ActionButton variant="contained" onClick={act}>
              {notifActionName || t`Mark as read`}
            </ActionButton>
          )}
        </>
      }
    >
      <Stack spacing={3}>
        <Typography sx={{ whiteSpace: 'pre-wrap' }}>{notifDetail}</Typography>
        <Facts>
          <Fact label={t`Received`}>{formatDateTime(createdDate)}</Fact>
          {dueDate && <Fact label={t`Due`}>{formatCalendarDate(dueDate)}</Fact>}
          {notification.workflowName && (
            <Fact label={t`About`}>{translate(related?.subject ?? notification.workflowName)}</Fact>
          )}
        </Facts>
      </Stack>
    </DetailDrawer>
  );
}
