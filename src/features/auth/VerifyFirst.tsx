import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Button } from '@mui/material';
import { useState } from 'react';
import { hasErrorName } from '@/session/callCognito';
import type { Delivery } from '@/session/identity';
import { loadIdentity } from '@/session/loadIdentity';
import { useAction } from '@/shared/hooks/useAction';
import { AuthLayout } from './AuthLayout';
import { describeDelivery } from './describeDelivery';
import { VerifyEmailForm } from './VerifyEmailForm';

interface Props {
  username: string;
  /** Goes on with the reset. Resolves with false if the account still cannot be sent a code. */
  onVerified: () => Promise<boolean>;
  onBack: () => void;
}

/** For someone who forgot the password of an account that they never verified. */
export function VerifyFirst({ username, onVerified, onBack }: Props) {
  const [delivery, setDelivery] = useState<Delivery>();

  async function goOnOr(errorMessage: string) {
    if (!(await onVerified())) throw new Error(errorMessage);
  }

  const send = useAction(async () => {
    try {
      setDelivery(await (await loadIdentity()).resendVerification(username));
    } catch (error) {
      if (!hasErrorName(error, 'AlreadyVerified')) throw error;
      await goOnOr(t`Your account has no verified address to send a code to. Contact support.`);
    }
  });

  return (
    <AuthLayout
      title={t`Verify your account first`}
      description={
        delivery
          ? describeDelivery(delivery)
          : t`The account ${username} was never verified. Verify it, and you can set a new password.`
      }
    >
      {send.failure && <Alert severity="error">{send.failure.message}</Alert>}
      {delivery ? (
        <VerifyEmailForm
          username={username}
          bySms={delivery.bySms}
          onVerified={() =>
            goOnOr(t`Your e-mail is not verified yet. Follow the link or enter the code.`)
          }
        />
      ) : (
        <Button variant="contained" size="large" loading={send.pending} onClick={() => send.run()}>
          <Trans>Send the verification again</Trans>
        </Button>
      )}
      <Button onClick={onBack}>
        <Trans>Back</Trans>
      </Button>
    </AuthLayout>
  );
}
