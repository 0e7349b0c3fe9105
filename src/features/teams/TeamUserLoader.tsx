import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { TeamUser } from '@/resources/team/team';
import { useTeamUsers } from '@/resources/team/teamUserSlice';
import { useTeamId } from '@/resources/team/useTeamId';
import { findBySegment } from '@/shared/paths/userSegment';
import { RecordPage } from '@/shared/ui/RecordPage';
import { useUsersTab } from './useUsersTab';

const NOT_IN_TEAM = {
  kind: 'notFound',
  message: 'Nobody in this team has that username.',
} as const;

/** Loads the team user that the route names. Only the team's list can undo a link's hyphens. */
export function TeamUserLoader({ children }: { children: (user: TeamUser) => ReactNode }) {
  const { username = '' } = useParams();
  const list = useTeamUsers(useTeamId());
  const data = list.data && findBySegment(list.data, username);
  const error = list.error ?? (list.data && !list.loading && !data ? NOT_IN_TEAM : undefined);
  return (
    <RecordPage
      load={{ ...list, data, error }}
      kind="Team user"
      missing="No user details found"
      back={useUsersTab()}
    >
      {children}
    </RecordPage>
  );
}
