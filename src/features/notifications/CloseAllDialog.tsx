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
import { countOf, formatNumber } from '@/domain/numbers';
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
        Close {countOf(closeAll.pending ? progress.total : open.length, 'open notification')}?
      </DialogTitle>
      <DialogContent>
        <DialogContentText>
          They will be closed for everyone in {name}, not only for you.
        </DialogContentText>
        {closeAll.pending && (
          <>
            <LinearProgress
              variant="determinate"
              value={(100 * progress.closed) / progress.total}
              aria-label="Closing notifications"
              sx={{ mt: 2, mb: 0.5 }}
            />
            <Typography variant="body2" color="textSecondary">
              {formatNumber(progress.closed)} of {formatNumber(progress.total)} closed. Cancel
              leaves the rest open.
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
          Cancel
        </Button>
        <Button variant="contained" loading={closeAll.pending} onClick={() => closeAll.run()}>
          Close all
        </Button>
      </DialogActions>
    </Dialog>
  );
}
