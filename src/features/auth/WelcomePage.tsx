import { Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import { AuthLayout } from './AuthLayout';
import { useHandOver } from './useHandOver';
import { VerifyEmailForm } from './VerifyEmailForm';

export default function WelcomePage() {
  const { username, goOn } = useHandOver();
  return (
    <AuthLayout
      title="Welcome! Verify your e-mail"
      description={
        <>
          Check your mail{username && <strong> at {username}</strong>}, and follow the link in it to
          activate your account. It may be in your spam folder.
        </>
      }
    >
      {username ? (
        <VerifyEmailForm username={username} onVerified={() => goOn(paths.login())} />
      ) : (
        <>
          <Button variant="contained" size="large" component={Link} to={paths.login()}>
            Verified
          </Button>
          <Typography color="textSecondary">
            Got a code instead, or no mail at all? Log in, and you can enter the code or have the
            mail sent again.
          </Typography>
        </>
      )}
    </AuthLayout>
  );
}
