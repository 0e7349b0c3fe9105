import { t } from '@lingui/core/macro';
import { useLingui } from '@lingui/react';
import { Box, NoSsr } from '@mui/material';
import { useEffect } from 'react';
import { Outlet, ScrollRestoration, useLocation } from 'react-router-dom';
import { translate } from '@/domain/i18n';
import { loadIdentity } from '@/session/loadIdentity';
import { paths } from '@/shared/paths/paths';
import { settings } from '@/shared/settings/settings';
import { prefetchAfterLogin } from '../boot/routeFiles';
import { NavigationProgress } from './NavigationProgress';
import { Overlays } from './Overlays';
import { useCurrentRoute } from './useCurrentRoute';

/** What every page has: its title, the operator's notice, snackbars and the unsaved-work guard. */
export function RootLayout() {
  const { BIZSETU_BRAND_NAME: brand, BIZSETU_NOTICE: notice } = settings();
  useLingui();
  const title = translate(useCurrentRoute()?.title ?? '');
  const { pathname, search } = useLocation();

  // The login's own code, and what follows it, download while the user types.
  useEffect(() => {
    if (pathname !== paths.login()) return;
    // A failure is reported when the form is submitted.
    loadIdentity().catch(() => undefined);
    prefetchAfterLogin(search);
  }, [pathname, search]);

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
          data-setting="BIZSETU_NOTICE"
          data-if-setting="BIZSETU_NOTICE"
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
      <NoSsr>
        <Overlays />
      </NoSsr>
    </Box>
  );
}
