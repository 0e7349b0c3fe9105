import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { LIMITS } from '@/domain/limits';
import { formatNumber } from '@/domain/numbers';
import type { Load } from '../../store/load';
import { ErrorNotice } from './ErrorNotice';
import { TextSkeleton } from './Skeletons';

interface Props<Data> {
  load: Load<Data>;
  /** The heading of its error, such as "Could not load tickets". */
  errorTitle: string;
  skeleton?: ReactNode;
  /** Shown for a list that loaded and has no rows. */
  empty?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Renders a skeleton, error with Retry, empty state or content. Content stays during a refetch. */
export function LoadBoundary<Data>({ load, errorTitle, skeleton, empty, children }: Props<Data>) {
  const { data, error, truncated, reload } = load;
  if (data === undefined) {
    if (!error) return skeleton ?? <TextSkeleton />;
    return <ErrorNotice title={errorTitle} message={error.message} onRetry={reload} />;
  }

  const isEmpty = Array.isArray(data) && data.length === 0;
  return (
    <Stack spacing={2}>
      {error && (
        <ErrorNotice
          severity="warning"
          title={t`Could not refresh, so this may be out of date`}
          message={error.message}
          onRetry={reload}
        />
      )}
      {truncated && (
        <Alert severity="info">
          <Trans>
            Only the first {ph({ listRows: formatNumber(LIMITS.listRows) })} rows are shown. Narrow
            the filter to see the rest.
          </Trans>
        </Alert>
      )}
      {isEmpty && empty ? empty : children(data)}
    </Stack>
  );
}
