import { Alert, Button, Link as TextLink, Typography } from '@mui/material';
import { useState } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import type { LoginStep } from '@/session/identity';
import { loadIdentity } from '@/session/loadIdentity';
import { selectSession } from '@/session/sessionSlice';
import { syncSession } from '@/session/sessionThunks';
import { ownPath, paths } from '@/shared/paths/paths';
import { useAppDispatch, useAppSelector } from '@/shared/store/hooks';
import { Splash } from '@/shared/ui/Splash';
import { AuthLayout } from './AuthLayout';
import { DemoAccounts } from './DemoAccounts';
import { LoginForm, type Credentials } from './LoginForm';
import { NewPasswordForm } from './NewPasswordForm';
import { ResetPasswordForm } from './ResetPasswordForm';
import { useHandOver } from './useHandOver';
import { VerifyEmailForm } from './VerifyEmailForm';

const STEP_HEADINGS = {
  verifyEmail: {
    title: 'Verify your e-mail',
    description: 'Check your mail, then follow its link or enter its code here.',
  },
  resetPassword: {
    title: 'Reset your password',
    description:
      'Your password has to be reset. Enter the code from our mail and choose a new one.',
  },
  chooseNewPassword: {
    title: 'Choose your password',
    description: 'You logged in with a temporary password. Choose your own to continue.',
  },
};

type Pending = Credentials & { step: keyof typeof STEP_HEADINGS };

export default function LoginPage() {
  const dispatch = useAppDispatch();
  const { status, user } = useAppSelector(selectSession);
  const [params] = useSearchParams();
  const handedOver = useHandOver().username;
  const [pending, setPending] = useState<Pending>();

  if (status === 'restoring') return <Splash />;
  if (status === 'signedIn') {
    return <Navigate to={ownPath(params.get('redirect')) ?? paths.home} replace />;
  }

  async function proceed(step: LoginStep, credentials: Credentials) {
    if (step === 'done') await dispatch(syncSession());
    else setPending({ ...credentials, step });
  }

  async function logIn(credentials: Credentials) {
    const identity = await loadIdentity();
    const step = await identity.logIn(credentials.username, credentials.password);
    if (step === 'verifyEmail' && pending) {
      throw new Error('Your e-mail is not verified yet. Follow the link or enter the code.');
    }
    await proceed(step, credentials);
  }

  if (pending) {
    const { step, username } = pending;
    return (
      <AuthLayout {...STEP_HEADINGS[step]}>
        {step === 'verifyEmail' && (
          <VerifyEmailForm username={username} onVerified={() => logIn(pending)} />
        )}
        {step === 'resetPassword' && <ResetPasswordForm username={username} onReset={logIn} />}
        {step === 'chooseNewPassword' && (
          <NewPasswordForm onChosen={(next, password) => proceed(next, { username, password })} />
        )}
        <Button onClick={() => setPending(undefined)}>Back to login</Button>
      </AuthLayout>
    );
  }

  return (
    <AuthLayout title="Welcome back" description="Log in to continue.">
      {status === 'expired' && (
        <Alert severity="info">Your sign-in has expired. Log in again to carry on.</Alert>
      )}
      <LoginForm username={handedOver ?? user?.email} onSubmit={logIn}>
        <TextLink component={Link} to={paths.forgotPassword} variant="body2" sx={{ ml: 'auto' }}>
          Forgot password?
        </TextLink>
      </LoginForm>
      <Typography color="textSecondary" align="center">
        New here?{' '}
        <TextLink component={Link} to={paths.register}>
          Create an account
        </TextLink>
      </Typography>
      <DemoAccounts onChoose={logIn} />
    </AuthLayout>
  );
}
