import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Dialog, DialogContent, DialogTitle, Stack, Typography } from '@mui/material';
import { loadIdentity } from '@/session/loadIdentity';
import { syncSession } from '@/session/sessionThunks';
import { useLogout } from '@/session/useLogout';
import { useUser } from '@/session/useUser';
import { useAppDispatch } from '@/shared/store/hooks';
import { LoginForm, type Credentials } from './LoginForm';

/** Covers a page that holds unsaved work when the sign-in expires, so that the work survives. */
export default function LoginAgainDialog() {
  const dispatch = useAppDispatch();
  const user = useUser();
  const logout = useLogout();

  async function logIn({ username, password }: Credentials) {
    const { step } = await (await loadIdentity()).logIn(username, password);
    if (step !== 'done') {
      throw new Error(
        t`Your account needs one more step. Log in from another tab, then come back.`,
      );
    }
    await dispatch(syncSession());
  }

  return (
    <Dialog open maxWidth="xs" slotProps={{ backdrop: { sx: { bgcolor: 'background.default' } } }}>
      <DialogTitle>
        <Trans>Your sign-in has expired</Trans>
      </DialogTitle>
      <DialogContent>
        <Stack spacing={2}>
          <Typography color="textSecondary">
            <Trans>
              Log in again to carry on. What you typed is still here, and has not been sent.
            </Trans>
          </Typography>
          <LoginForm username={user.email || user.username} sameUser onSubmit={logIn} />
          <Button onClick={() => logout.logOut()}>
            <Trans>Logout</Trans>
          </Button>
        </Stack>
      </DialogContent>
      {logout.dialog}
    </Dialog>
  );
}
