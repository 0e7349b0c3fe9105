import { Trans } from '@lingui/react/macro';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useLogout } from '@/session/useLogout';
import { paths } from '@/shared/paths/paths';
import { SiteHeader } from './SiteHeader';

/** Replaces the shell for a user with no unit, keeping profile, help and logout available. */
export default function AccountFrame({ children }: { children: ReactNode }) {
  const logout = useLogout();
  return (
    <>
      <SiteHeader>
        <Button color="inherit" size="small" component={Link} to={paths.help}>
          <Trans>Help</Trans>
        </Button>
        <Button color="inherit" size="small" component={Link} to={paths.myProfile}>
          <Trans>Profile</Trans>
        </Button>
        <Button
          variant="outlined"
          size="small"
          loading={logout.pending}
          onClick={() => logout.logOut()}
        >
          <Trans>Logout</Trans>
        </Button>
      </SiteHeader>
      <Box component="main" sx={{ width: '100%', maxWidth: 1200, mx: 'auto', p: { xs: 2, md: 4 } }}>
        {children}
      </Box>
      {logout.dialog}
    </>
  );
}
