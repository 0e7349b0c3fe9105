import { Trans } from '@lingui/react/macro';
import { Box, Button, NoSsr } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { selectSession } from '@/session/sessionSlice';
import { paths } from '@/shared/paths/paths';
import { useAppSelector } from '@/shared/store/hooks';
import { SiteFooter } from './SiteFooter';
import { SiteHeader } from './SiteHeader';

/** The public site's header and footer. */
export default function SiteFrame({ children }: { children: ReactNode }) {
  const { status } = useAppSelector(selectSession);
  return (
    <>
      <SiteHeader>
        <Button
          color="inherit"
          component={Link}
          to={paths.help}
          sx={{ display: { xs: 'none', sm: 'inline-flex' } }}
        >
          <Trans>Help</Trans>
        </Button>
        {status === 'signedIn' ? (
          <Button variant="contained" component={Link} to={paths.home}>
            <Trans>Go to my home</Trans>
          </Button>
        ) : (
          <>
            <Button color="inherit" component={Link} to={paths.login()}>
              <Trans>Login</Trans>
            </Button>
            <Button variant="contained" component={Link} to={paths.register}>
              <Trans>Sign up</Trans>
            </Button>
          </>
        )}
      </SiteHeader>
      <Box component="main" sx={{ flex: 1 }}>
        {children}
      </Box>
      {/* It is made of the operator's settings, which the build does not know. */}
      <NoSsr>
        <SiteFooter />
      </NoSsr>
    </>
  );
}
