import { Box, LinearProgress } from '@mui/material';
import { lazy, Suspense, useEffect } from 'react';
import { Outlet, ScrollRestoration, useNavigation } from 'react-router-dom';
import { settings } from '@/shared/settings/settings';
import { Toaster } from '../shell/Toaster';
import { useCurrentRoute } from './useCurrentRoute';
import { useLeaveBlocker } from './useLeaveBlocker';

const ConfirmDialog = lazy(async () => ({
  default: (await import('@/shared/ui/ConfirmDialog')).ConfirmDialog,
}));

/** What every page has: its title, the operator's notice, snackbars and the unsaved-work guard. */
export function RootLayout() {
  const { BIZSETU_BRAND_NAME: brand, BIZSETU_NOTICE: notice } = settings();
  const title = useCurrentRoute()?.title;
  const isNavigating = useNavigation().state !== 'idle';
  const blocker = useLeaveBlocker();

  useEffect(() => {
    document.title = title ? `${title} · ${brand}` : brand;
  }, [title, brand]);

  return (
    // Pages grow to fill what the notice leaves of the window.
    <Box sx={{ display: 'flex', flexDirection: 'column', minHeight: '100dvh' }}>
      {isNavigating && (
        <LinearProgress
          aria-label="Opening the page"
          sx={{ position: 'fixed', inset: '0 0 auto', height: 2, zIndex: 'tooltip' }}
        />
      )}
      {notice && (
        <Box
          component="aside"
          aria-label="Notice"
          sx={{
            px: 2,
            py: 0.25,
            typography: 'caption',
            textAlign: 'center',
            color: 'brand.light',
            bgcolor: 'brand.main',
          }}
        >
          {notice}
        </Box>
      )}
      <Outlet />
      <Toaster />
      <ScrollRestoration />
      {blocker && (
        <Suspense>
          <ConfirmDialog
            title="Leave without saving?"
            confirmLabel="Leave"
            cancelLabel="Stay"
            destructive
            onConfirm={blocker.leave}
            onClose={blocker.close}
          >
            What you have changed here will be lost.
          </ConfirmDialog>
        </Suspense>
      )}
    </Box>
  );
}
