import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Button } from '@mui/material';
import * as z from 'zod/mini';
import { loadIdentity } from '@/session/loadIdentity';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { useZodForm } from '@/shared/form/useZodForm';
import { useAction } from '@/shared/hooks/useAction';
import { useAppDispatch } from '@/shared/store/hooks';
import { toastShown } from '@/shared/store/toasts';
import { CodeField } from './CodeField';
import { verificationCode } from './verificationCode';

const schema = z.object({ code: verificationCode });

interface Props {
  username: string;
  /** An SMS has no link to follow. */
  bySms?: boolean;
  /** Called after a right code, or when the user says that they followed the link. */
  onVerified: () => unknown;
}

/** A pool verifies by link or by code, and the app cannot tell which. This serves both. */
export function VerifyEmailForm({ username, bySms, onVerified }: Props) {
  const dispatch = useAppDispatch();
  const form = useZodForm(schema, { code: '' });
  const followedLink = useAction(onVerified);

  async function verify({ code }: z.output<typeof schema>) {
    await (await loadIdentity()).verifyEmail(username, code);
    dispatch(toastShown({ severity: 'success', message: t`Your account is verified` }));
    await onVerified();
  }

  return (
    <Form form={form} label={t`Verify your e-mail`} onSubmit={verify} skipLeavePrompt>
      <CodeField onResend={async () => (await loadIdentity()).resendVerification(username)} />
      {followedLink.failure && <Alert severity="error">{followedLink.failure.message}</Alert>}
      <FormActions>
        <SubmitButton fullWidth size="large">
          <Trans>Verify code</Trans>
        </SubmitButton>
        {!bySms && (
          <Button
            fullWidth
            size="large"
            variant="outlined"
            loading={followedLink.pending}
            onClick={() => followedLink.run()}
          >
            <Trans>Verified by the link</Trans>
          </Button>
        )}
      </FormActions>
    </Form>
  );
}
