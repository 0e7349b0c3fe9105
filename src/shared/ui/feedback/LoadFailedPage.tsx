import { Trans } from '@lingui/react/macro';
import CloudOffOutlined from '@mui/icons-material/CloudOffOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useOnReconnect } from '../../hooks/useOnReconnect';
import { retryWithOthers } from '../../store/failedLoads';
import { MessagePage } from '../layout/MessagePage';

interface Props {
  title: string;
  failure: { message: string };
  onRetry: () => void;
  /** An extra action, shown beside Retry. */
  children?: ReactNode;
}

/** A full-page load error. It retries when the connection returns. */
export function LoadFailedPage({ title, failure, onRetry, children }: Props) {
  useOnReconnect(onRetry);
  const actions = (
    <>
      <Button variant="contained" onClick={() => retryWithOthers(onRetry)}>
        <Trans>Retry</Trans>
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
