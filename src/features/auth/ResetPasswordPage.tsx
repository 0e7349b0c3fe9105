import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import { AuthLayout } from './AuthLayout';
import { ResetPasswordForm } from './ResetPasswordForm';
import { useHandOver } from './useHandOver';

export default function ResetPasswordPage() {
  const { username = '', goOn } = useHandOver();
  return (
    <AuthLayout
      title="Set a new password"
      description="Enter the code from our mail, and choose your new password."
    >
      <ResetPasswordForm
        username={username}
        onReset={(reset) => goOn(paths.changePasswordConfirmation, reset.username)}
      />
      <Button component={Link} to={paths.login()}>
        Back to login
      </Button>
    </AuthLayout>
  );
}
