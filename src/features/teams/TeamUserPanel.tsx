import PersonOutlined from '@mui/icons-material/PersonOutlined';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { formatPhone } from '@/domain/phone';
import type { TeamUser } from '@/resources/team/team';
import type { Load } from '@/shared/store/useLoad';
import { EmptyState } from '@/shared/ui/EmptyState';
import { Fact, Facts } from '@/shared/ui/Facts';
import { LoadBoundary } from '@/shared/ui/LoadBoundary';
import { Panel } from '@/shared/ui/Panel';

interface Props {
  load: Load<TeamUser | null>;
  children: (user: TeamUser) => ReactNode;
}

/** What cannot be edited about a team user, and then whatever the page adds. */
export function TeamUserPanel({ load, children }: Props) {
  return (
    <LoadBoundary load={load} what="this team user">
      {(user) =>
        user ? (
          <Panel>
            <Stack spacing={3}>
              <Facts>
                <Fact label="Username">{user.username}</Fact>
                <Fact label="E-mail">{user.email}</Fact>
                <Fact label="Phone">{formatPhone(user.phone_number)}</Fact>
              </Facts>
              {children(user)}
            </Stack>
          </Panel>
        ) : (
          <EmptyState
            icon={PersonOutlined}
            title="No user details found"
            hint="Nobody in this team has that username."
          />
        )
      }
    </LoadBoundary>
  );
}
