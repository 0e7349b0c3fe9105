import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import { AuthLayout } from './AuthLayout';
import { describeDelivery } from './describeDelivery';
import { ResetPasswordForm } from './ResetPasswordForm';
import { useAuthState } from './useAuthState';

export default function ResetPasswordPage() {
  const { username = '', delivery, navigateWith } = useAuthState();
  return (
    <AuthLayout
      title="Set a new password"
      description={
        <>{delivery && describeDelivery(delivery)} Enter your code, and choose a new password.</>
      }
    >
      <ResetPasswordForm
        username={username}
        onReset={(reset) =>
          navigateWith(paths.changePasswordConfirmation, { username: reset.username })
        }
      />
      <Button component={Link} to={paths.login()}>
        Back to login
      </Button>
    </AuthLayout>
  );
}
