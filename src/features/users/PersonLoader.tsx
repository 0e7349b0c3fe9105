import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { Person } from '@/resources/orguser/person';
import { findBySegment } from '@/shared/paths/userSegment';
import type { Load } from '@/shared/store/load';
import { RecordPage } from '@/shared/ui/layout/RecordPage';

interface Props<Row> {
  everyone: Load<Row[]>;
  /** The hook that loads one of them. */
  useOne: (username: string) => Load<Row>;
  back: { to: string; label: string };
  children: (person: Row) => ReactNode;
}

const pageText = () => ({ kind: t`User`, missing: t`No user details found` });

function One<Row>({ username, useOne, back, children }: Props<Row> & { username: string }) {
  return (
    <RecordPage {...pageText()} load={useOne(username)} back={back}>
      {children}
    </RecordPage>
  );
}

/**
 * Loads the person in the route's `username`. A hyphen there may mean a space, so the real username
 * is looked up in the list.
 */
export function PersonLoader<Row extends Person>(props: Props<Row>) {
  const { everyone, back, children } = props;
  const segment = useParams().username ?? '';
  const listed = everyone.data && findBySegment(everyone.data, segment);
  if (listed || !segment.includes('-') || (everyone.data && !everyone.loading)) {
    return <One {...props} username={listed?.username ?? segment} />;
  }
  return (
    <RecordPage<Row> {...pageText()} load={{ ...everyone, data: undefined }} back={back}>
      {children}
    </RecordPage>
  );
}
