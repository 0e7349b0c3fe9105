import { useTeamId } from '@/resources/team/useTeamId';
import { useUnit } from '@/session/useUnit';

/** The way back from a team user's pages: the Users tab of the team's board. */
export function useUsersTab() {
  return { to: `${useUnit().paths.teamBoard(useTeamId())}?tab=2`, label: 'Team users' };
}
