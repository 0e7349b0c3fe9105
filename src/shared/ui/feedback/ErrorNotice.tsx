import { Trans } from '@lingui/react/macro';
import { Alert, AlertTitle, Button } from '@mui/material';
import { useOnReconnect } from '../../hooks/useOnReconnect';
import { retryWithOthers } from '../../store/failedLoads';

interface Props {
  title: string;
  message: string;
  severity?: 'error' | 'warning';
  /** Must not write anything: it also runs automatically when the connection returns. */
  onRetry?: () => void;
}

export function ErrorNotice({ title, message, severity = 'error', onRetry }: Props) {
  useOnReconnect(onRetry);
  const retry = onRetry && (
    <Button color="inherit" size="small" onClick={() => retryWithOthers(onRetry)}>
      <Trans>Retry</Trans>
    </Button>
  );
  return (
    <Alert severity={severity} action={retry}>
      <AlertTitle>{title}</AlertTitle>
      {message}
    </Alert>
  );
}
