import { ph, plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import {
  Alert,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
  LinearProgress,
  Typography,
} from '@mui/material';
import { useEffect, useRef, useState } from 'react';
import { formatNumber } from '@/domain/numbers';
import type { Notification } from '@/resources/notification/notification';
import { closeNotifications } from '@/resources/notification/notificationSlice';
import { useUnit } from '@/session/useUnit';
import { useAction } from '@/shared/hooks/useAction';
import { useAppDispatch } from '@/shared/store/hooks';

/** Each notification takes a call, so a long list shows its progress and can be stopped. */
export function CloseAllDialog({ open, onClose }: { open: Notification[]; onClose: () => void }) {
  const dispatch = useAppDispatch();
  const { name } = useUnit();
  const [progress, setProgress] = useState({ closed: 0, total: open.length });
  const running = useRef<{ abort: () => void }>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const closeAll = useAction(async () => {
    const onProgress = (closed: number) => setProgress({ closed, total: open.length });
    onProgress(0);
    const closing = dispatch(closeNotifications({ open, onProgress }));
    running.current = closing;
    await closing.unwrap();
    onClose();
  });

  return (
    <Dialog open onClose={closeAll.pending ? undefined : onClose} maxWidth="xs">
      <DialogTitle>
        {plural(closeAll.pending ? progress.total : open.length, {
          one: 'Close # open notification?',
          other: 'Close # open notifications?',
        })}
      </DialogTitle>
      <DialogContent>
        <DialogContentText>
          <Trans>They will be closed for everyone in {name}, not only for you.</Trans>
        </DialogContentText>
        {closeAll.pending && (
          <>
            <LinearProgress
              variant="determinate"
              value={(100 * progress.closed) / progress.total}
              aria-label={t`Closing notifications`}
              sx={{ mt: 2, mb: 0.5 }}
            />
            <Typography variant="body2" color="textSecondary">
              <Trans>
                {ph({ closed: formatNumber(progress.closed) })} of{' '}
                {ph({ total: formatNumber(progress.total) })} closed. Cancel leaves the rest open.
              </Trans>
            </Typography>
          </>
        )}
        {closeAll.failure && (
          <Alert severity="error" sx={{ mt: 2 }}>
            {closeAll.failure.message}
          </Alert>
        )}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onClose}>
          <Trans>Cancel</Trans>
        </Button>
        <Button variant="contained" loading={closeAll.pending} onClick={() => closeAll.run()}>
          <Trans>Close all</Trans>
        </Button>
      </DialogActions>
    </Dialog>
  );
}
