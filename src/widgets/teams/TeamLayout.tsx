import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { teamName, type Team } from '@/resources/team/team';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/layout/Page';
import { TeamLoader } from './TeamLoader';

interface Props {
  action: ReactNode;
  narrow?: boolean;
  children: (team: Team) => ReactNode;
}

/** A page about the team in the address, headed by its name and description. */
export function TeamLayout({ children, ...page }: Props) {
  const { paths } = useUnit();
  return (
    <TeamLoader>
      {(team) => (
        <Page
          title={teamName(team)}
          description={team.description}
          back={{ to: paths.teams, label: t`Teams` }}
          {...page}
        >
          {children(team)}
        </Page>
      )}
    </TeamLoader>
  );
}
