import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useTeamUsers, type Membership } from '@/resources/team/teamUserSlice';
import { findBySegment } from '@/shared/paths/userSegment';
import { deriveRecord } from '@/shared/store/load';
import { RecordPage } from '@/shared/ui/layout/RecordPage';
import { useTeamId } from '@/widgets/teams/useTeamId';
import { useUsersTab } from './useUsersTab';

/** Finds the route's user in the team's list, since a hyphen in the URL may mean a space. */
export function TeamUserLoader({ children }: { children: (user: Membership) => ReactNode }) {
  const { username = '' } = useParams();
  const list = useTeamUsers(useTeamId());

  return (
    <RecordPage
      load={deriveRecord(list, findBySegment(list.data ?? [], username))}
      kind={t`Team user`}
      missing={t`No user details found`}
      back={useUsersTab()}
    >
      {children}
    </RecordPage>
  );
}
