import { Alert, AlertTitle, Button } from '@mui/material';

interface Props {
  title: string;
  message: string;
  severity?: 'error' | 'warning';
  onRetry?: () => void;
}

export function ErrorNotice({ title, message, severity = 'error', onRetry }: Props) {
  const retry = onRetry && (
    <Button color="inherit" size="small" onClick={onRetry}>
      Retry
    </Button>
  );
  return (
    <Alert severity={severity} action={retry}>
      <AlertTitle>{title}</AlertTitle>
      {message}
    </Alert>
  );
}
