import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, GlobalStyles, Portal, Snackbar, Stack } from '@mui/material';
import { useAppDispatch, useAppSelector } from '@/shared/store/hooks';
import { toastDismissed } from '@/shared/store/toasts';
import { BOTTOM_BAR_HEIGHT } from './layout';
import { useOfflineNotice } from './useOfflineNotice';

const AUTO_HIDE_MS = 3_000;

/** Lets the last buttons of a page scroll clear of the offline notice on a phone. */
const roomForNotice = (
  <GlobalStyles
    styles={(theme) => ({ [theme.breakpoints.down('md')]: { body: { paddingBottom: 72 } } })}
  />
);

export function Toaster() {
  const dispatch = useAppDispatch();
  const toasts = useAppSelector((state) => state.toasts);
  const offline = useOfflineNotice();
  if (toasts.length === 0 && !offline.isShown) return null;

  // A portal of its own: an open drawer hides the rest of the app from screen readers.
  return (
    <Portal>
      <Stack
        spacing={1}
        sx={{
          position: 'fixed',
          inset: '12px 12px auto',
          zIndex: 'snackbar',
          alignItems: 'center',
          pointerEvents: 'none',
        }}
      >
        {offline.isShown && (
          <Alert
            severity="warning"
            onClose={offline.dismiss}
            closeText={t`Dismiss`}
            // This alert stays open, so on a phone it is moved clear of the top bar's buttons.
            sx={{
              boxShadow: 3,
              maxWidth: 520,
              pointerEvents: 'auto',
              position: { xs: 'fixed', md: 'static' },
              bottom: BOTTOM_BAR_HEIGHT + 12,
            }}
          >
            <Trans>You are offline. Saving must wait.</Trans>
            {roomForNotice}
          </Alert>
        )}
        {toasts.map(({ id, severity, message }) => (
          <Snackbar
            key={id}
            open
            autoHideDuration={AUTO_HIDE_MS}
            onClose={(_, reason) => reason !== 'clickaway' && dispatch(toastDismissed(id))}
            sx={{ position: 'static', maxWidth: 520, pointerEvents: 'auto' }}
          >
            <Alert severity={severity} sx={{ boxShadow: 3 }}>
              {message}
            </Alert>
          </Snackbar>
        ))}
      </Stack>
    </Portal>
  );
}
