import { t } from '@lingui/core/macro';
import { useUnit } from '@/session/useUnit';
import { useTeamId } from '@/widgets/teams/useTeamId';

/** The way back from a team user's pages: the Users tab of the team's board. */
export function useUsersTab() {
  return { to: `${useUnit().paths.teamBoard(useTeamId())}?tab=2`, label: t`Team users` };
}
