import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import type { Team } from '@/resources/team/team';
import type { Load } from '@/shared/store/useLoad';
import { EmptyState } from '@/shared/ui/EmptyState';
import { LoadBoundary } from '@/shared/ui/LoadBoundary';
import { Panel } from '@/shared/ui/Panel';

interface Props {
  load: Load<Team>;
  children: (team: Team) => ReactNode;
}

/** Draws a panel about a team once it has loaded, or says that there is no such team. */
export function TeamBoundary({ load, children }: Props) {
  if (!load.data && load.error?.kind === 'notFound') {
    return (
      <EmptyState
        icon={GroupsOutlined}
        title="No team details found"
        hint="It may have been deleted, or belong to another unit."
      />
    );
  }
  return (
    <LoadBoundary load={load} what="this team">
      {(team) => (
        <>
          {team.markedForDeletion && (
            <Alert severity="warning">Team already requested for deletion</Alert>
          )}
          <Panel>{children(team)}</Panel>
        </>
      )}
    </LoadBoundary>
  );
}
