import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import { AuthLayout } from './AuthLayout';
import { describeDelivery } from './describeDelivery';
import { useAuthState } from './useAuthState';
import { VerifyEmailForm } from './VerifyEmailForm';

/** For someone who opens the page by its address, and may never have signed up. */
function Reminder() {
  return (
    <AuthLayout
      title={t`Verify your e-mail`}
      description={t`If you have just signed up, follow the link in our mail to activate your account.`}
    >
      <Button variant="contained" size="large" component={Link} to={paths.login()}>
        <Trans>Verified</Trans>
      </Button>
      <Typography color="textSecondary">
        <Trans>
          Got a code instead, or no mail at all? Log in, and you can enter the code or have the mail
          sent again.
        </Trans>
      </Typography>
    </AuthLayout>
  );
}

export default function WelcomePage() {
  const { username, delivery, navigateWith } = useAuthState();
  if (!username) return <Reminder />;

  const heading = delivery?.bySms
    ? {
        title: t`Welcome! Verify your phone`,
        description: (
          <>
            {describeDelivery(delivery)} <Trans>Enter its code to activate your account.</Trans>
          </>
        ),
      }
    : {
        title: t`Welcome! Verify your e-mail`,
        description: (
          <>
            <Trans>
              Check your mail at <strong>{username}</strong>, and follow its link or enter its code
              to activate your account. It may be in your spam folder.
            </Trans>
          </>
        ),
      };
  return (
    <AuthLayout {...heading}>
      <VerifyEmailForm
        username={username}
        bySms={delivery?.bySms}
        onVerified={() => navigateWith(paths.login(), { username })}
      />
    </AuthLayout>
  );
}
