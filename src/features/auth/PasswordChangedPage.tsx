import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import { AuthLayout } from './AuthLayout';
import { useHandOver } from './useHandOver';

export default function PasswordChangedPage() {
  const { username } = useHandOver();
  return (
    <AuthLayout title="Your password is changed" description="Use the new one from now on.">
      <Button
        variant="contained"
        size="large"
        component={Link}
        to={paths.login()}
        state={{ username }}
      >
        Login
      </Button>
    </AuthLayout>
  );
}
