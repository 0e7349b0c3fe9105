import { useParams } from 'react-router-dom';
import type { TeamUser } from '@/resources/team/team';
import { useTeamUsers } from '@/resources/team/teamUserSlice';
import { useTeamId } from '@/resources/team/useTeamId';
import { findBySegment } from '@/shared/paths/userSegment';
import type { Load } from '@/shared/store/useLoad';

/** The team user in the address, or null if there is none. Only the list can undo a link's hyphens. */
export function useTeamUser(): Load<TeamUser | null> {
  const { username = '' } = useParams();
  const load = useTeamUsers(useTeamId());
  return { ...load, data: load.data && (findBySegment(load.data, username) ?? null) };
}
