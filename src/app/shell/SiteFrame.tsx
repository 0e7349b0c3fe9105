import { Box, Button } from '@mui/material';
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
          Help
        </Button>
        {status === 'signedIn' ? (
          <Button variant="contained" component={Link} to={paths.home}>
            Go to my home
          </Button>
        ) : (
          <>
            <Button color="inherit" component={Link} to={paths.login()}>
              Login
            </Button>
            <Button variant="contained" component={Link} to={paths.register}>
              Sign up
            </Button>
          </>
        )}
      </SiteHeader>
      <Box component="main" sx={{ flex: 1 }}>
        {children}
      </Box>
      <SiteFooter />
    </>
  );
}
