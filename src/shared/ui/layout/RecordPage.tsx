import { t } from '@lingui/core/macro';
import SearchOff from '@mui/icons-material/SearchOff';
import type { ReactNode } from 'react';
import type { Load } from '../../store/load';
import { EmptyState } from '../feedback/EmptyState';
import { LoadBoundary } from '../feedback/LoadBoundary';
import { TextSkeleton } from '../feedback/Skeletons';
import { Page } from './Page';

interface Props<Row> {
  load: Load<Row>;
  /** The page's title until the record gives it one, such as "Course". */
  kind: string;
  /** The message shown when the record does not exist. */
  missing: string;
  back: { to: string; label: string };
  children: (record: Row) => ReactNode;
}

/** Wraps a page about one record. Shows a loading or error page until the record has loaded. */
export function RecordPage<Row>({ load, kind, missing, back, children }: Props<Row>) {
  const isMissing = load.error?.kind === 'notFound';
  const boundary = (
    <LoadBoundary
      load={load}
      errorTitle={t`Could not load the details`}
      skeleton={<TextSkeleton lines={8} />}
    >
      {children}
    </LoadBoundary>
  );
  if (load.data !== undefined && !isMissing) return boundary;
  return (
    <Page title={kind} back={back} narrow>
      {isMissing ? (
        <EmptyState icon={SearchOff} title={missing} hint={t`It may have been deleted.`} />
      ) : (
        boundary
      )}
    </Page>
  );
}
