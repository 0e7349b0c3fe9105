import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import { AuthLayout } from './AuthLayout';
import { describeDelivery } from './describeDelivery';
import { ResetPasswordForm } from './ResetPasswordForm';
import { useHandOver } from './useHandOver';

export default function ResetPasswordPage() {
  const { username = '', delivery, goOn } = useHandOver();
  return (
    <AuthLayout
      title="Set a new password"
      description={
        <>{delivery && describeDelivery(delivery)} Enter your code, and choose a new password.</>
      }
    >
      <ResetPasswordForm
        username={username}
        onReset={(reset) => goOn(paths.changePasswordConfirmation, { username: reset.username })}
      />
      <Button component={Link} to={paths.login()}>
        Back to login
      </Button>
    </AuthLayout>
  );
}
