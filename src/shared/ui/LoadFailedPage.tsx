import CloudOffOutlined from '@mui/icons-material/CloudOffOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { MessagePage } from './MessagePage';

interface Props {
  title: string;
  failure: { message: string };
  onRetry: () => void;
  /** Another way on, beside Retry. */
  children?: ReactNode;
}

/** For a failure that leaves nothing of the page to show. */
export function LoadFailedPage({ title, failure, onRetry, children }: Props) {
  const actions = (
    <>
      <Button variant="contained" onClick={onRetry}>
        Retry
      </Button>
      {children}
    </>
  );
  return (
    <MessagePage icon={CloudOffOutlined} color="error" title={title} actions={actions}>
      <div role="alert">{failure.message}</div>
    </MessagePage>
  );
}
