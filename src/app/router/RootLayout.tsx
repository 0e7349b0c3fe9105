import { t } from '@lingui/core/macro';
import { useLingui } from '@lingui/react';
import { Box } from '@mui/material';
import { Suspense, useEffect, useState } from 'react';
import { Outlet, ScrollRestoration } from 'react-router-dom';
import { translate } from '@/domain/i18n';
import { useAfterPaint } from '@/shared/hooks/useAfterPaint';
import { settings } from '@/shared/settings/settings';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { NavigationProgress } from './NavigationProgress';
import { useCurrentRoute } from './useCurrentRoute';
import { usePrefetchAfterLogin } from './usePrefetchAfterLogin';

/** Public pages work without overlays. If the download fails, the signed-in router retries it. */
const lazyOverlays = () =>
  lazyWithFallback(
    () => import('./Overlays'),
    () => null,
  );

/** What every page has: its title, the operator's notice, snackbars and the unsaved-work guard. */
export function RootLayout() {
  const { BIZSETU_BRAND_NAME: brand, BIZSETU_NOTICE: notice } = settings();
  useLingui();
  const title = translate(useCurrentRoute()?.title ?? '');
  const isPainted = useAfterPaint();
  const [Overlays] = useState(lazyOverlays);
  usePrefetchAfterLogin(isPainted);

  useEffect(() => {
    document.title = title ? `${title} · ${brand}` : brand;
  }, [title, brand]);

  return (
    // Pages grow to fill what the notice leaves of the window.
    <Box sx={{ display: 'flex', flexDirection: 'column', minHeight: '100dvh' }}>
      <NavigationProgress />
      {notice && (
        <Box
          component="aside"
          aria-label={t`Notice`}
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
      <ScrollRestoration />
      <Suspense>{isPainted && <Overlays />}</Suspense>
    </Box>
  );
}
