import { t } from '@lingui/core/macro';
import { Button } from '@mui/material';
import { Link, Navigate } from 'react-router-dom';
import { selectSession } from '@/session/sessionSlice';
import { paths } from '@/shared/paths/paths';
import { useAppSelector } from '@/shared/store/hooks';
import { AuthLayout } from './AuthLayout';
import { useAuthState } from './useAuthState';

export default function PasswordChangedPage() {
  const { username } = useAuthState();
  const isSignedIn = useAppSelector(selectSession).status === 'signedIn';
  // The username is set only when the user comes from a form that has just changed a password.
  if (!username) return <Navigate to={paths.login()} replace />;

  return (
    <AuthLayout title={t`Your password is changed`} description={t`Use the new one from now on.`}>
      <Button
        variant="contained"
        size="large"
        component={Link}
        to={paths.login()}
        state={{ username }}
      >
        {isSignedIn ? t`Go to my home` : t`Login`}
      </Button>
    </AuthLayout>
  );
}
