import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { selectSession } from '@/session/sessionSlice';
import { useLogout } from '@/session/useLogout';
import { paths } from '@/shared/paths/paths';
import { useAppSelector } from '@/shared/store/hooks';

/** Shown here too: a user who is denied their own home page has nowhere else to log out. */
function LogoutButton() {
  const { logOut, pending, dialog } = useLogout();
  return (
    <>
      <Button variant="outlined" loading={pending} onClick={() => logOut()}>
        <Trans>Logout</Trans>
      </Button>
      {dialog}
    </>
  );
}

/** The ways out of an error page. */
export function ErrorPageActions({ afterLogin }: { afterLogin?: string }) {
  const { status } = useAppSelector(selectSession);
  if (status === 'restoring') return null;
  const isSignedIn = status === 'signedIn';
  return (
    <>
      <Button
        variant="contained"
        component={Link}
        to={isSignedIn ? paths.home : paths.login(afterLogin)}
      >
        {isSignedIn ? t`Go to my home` : t`Login`}
      </Button>
      {isSignedIn && <LogoutButton />}
    </>
  );
}
