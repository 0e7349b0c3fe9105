import { t } from '@lingui/core/macro';
import { Alert, Box, Button, Divider, Stack, Typography } from '@mui/material';
import { useAction } from '@/shared/hooks/useAction';
import { settings } from '@/shared/settings/settings';
import type { Credentials } from './LoginForm';

/** One-click accounts, where the deployment lists any. */
export function DemoAccounts({ onChoose }: { onChoose: (account: Credentials) => Promise<void> }) {
  const { BIZSETU_DEMO_ACCOUNTS: list, BIZSETU_DEMO_PASSWORD: password } = settings();
  const accounts = list.split(',').flatMap((username) => username.trim() || []);
  const logIn = useAction((username: string) => onChoose({ username, password }));
  if (accounts.length === 0) return null;

  return (
    <Stack component="section" aria-label={t`Demo accounts`} spacing={2}>
      <Divider>
        <Typography variant="body2" color="textSecondary">
          {logIn.pending ? t`Logging in…` : t`Or try a demo account`}
        </Typography>
      </Divider>
      {logIn.failure && <Alert severity="error">{logIn.failure.message}</Alert>}
      <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(3, 1fr)', gap: 1 }}>
        {accounts.map((username) => (
          <Button
            key={username}
            variant="outlined"
            size="small"
            aria-label={username}
            title={username}
            disabled={logIn.pending}
            onClick={() => logIn.run(username)}
            sx={{ textTransform: 'capitalize' }}
          >
            {username.split('@')[0]}
          </Button>
        ))}
      </Box>
    </Stack>
  );
}
