import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Team } from '@/resources/team/team';
import { useTeam } from '@/resources/team/teamSlice';
import { useUnit } from '@/session/useUnit';
import { RecordPage } from '@/shared/ui/layout/RecordPage';
import { useTeamId } from './useTeamId';

/** Loads the team that the route names. Its children are the whole page, once there is a team. */
export function TeamLoader({ children }: { children: (team: Team) => ReactNode }) {
  const back = { to: useUnit().paths.teams, label: t`Teams` };
  return (
    <RecordPage
      load={useTeam(useTeamId())}
      kind={t`Team`}
      missing={t`No team details found`}
      back={back}
    >
      {children}
    </RecordPage>
  );
}
